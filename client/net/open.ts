// Opens a room or a party, and goes there.

import type { RoomSummary } from '../../shared/protocol/api.ts';
import type { PartySummary } from '../../shared/protocol/party.ts';
import type { PartyChanges } from '../../shared/protocol/party-requests.ts';
import { cards } from '../games/index.ts';
import { keepOrganiserKey, randomKey } from '../storage/keys.ts';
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

export async function joinQuickPlay(game: string, mode?: 'arena'): Promise<void> {
  const { code } = await api<RoomSummary>('api/quick', { game, mode });
  navigate(`r/${code}?quick`);
}

/** Opens a room, and makes this page the big screen that runs it. The game is chosen there. */
export async function openOnScreen(): Promise<void> {
  const organiserKey = randomKey();
  const request = { game: cards[0].id, mode: 'coop', autoSeats: true, organiserKey };
  const { code } = await api<RoomSummary>('api/rooms', request);
  keepOrganiserKey(code, organiserKey);
  navigate(`r/${code}/tv`);
}

/** Opens a party with this browser as its organiser, and returns its code. */
export async function openParty(settings: PartyChanges, key = randomKey()): Promise<string> {
  const { code } = await api<PartySummary>('api/parties', { ...settings, key });
  keepOrganiserKey(code, key);
  return code;
}

/** Opens a party, and makes this page its big screen. */
export const hostParty = async (): Promise<void> => navigate(`r/${await openParty({})}/tv`);
