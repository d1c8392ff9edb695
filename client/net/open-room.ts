import type { RoomSummary } from '../../shared/protocol/api.ts';
import { navigate } from './router.ts';
import { api } from './site.ts';

/** The rooms in which this page is to play as soon as it has a seat, with no stop in the lobby. */
export const startsAtOnce = new Set<string>();

/** Opens a room and goes there. `request` is as for `POST /api/rooms`. */
export async function openRoom(request: object, how: 'lobby' | 'atOnce' = 'lobby'): Promise<void> {
  const { code } = await api<RoomSummary>('api/rooms', request);
  if (how === 'atOnce') startsAtOnce.add(code);
  navigate(`r/${code}`);
}

export const playAlone = (game: string): Promise<void> => openRoom({ game, mode: 'solo', autoSeats: true }, 'atOnce');

export async function joinQuickPlay(game: string): Promise<void> {
  const { code } = await api<RoomSummary>('api/quick', { game });
  navigate(`r/${code}?quick`);
}
