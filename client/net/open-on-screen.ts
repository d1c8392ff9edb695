import type { RoomSummary } from '../../shared/protocol/api.ts';
import { cards } from '../games/index.ts';
import { keepOrganiserKey, randomKey } from '../storage/keys.ts';
import { navigate } from './router.ts';
import { api } from './site.ts';

/** Opens a room, and makes this page the big screen that runs it. The game is chosen there. */
export async function openOnScreen(): Promise<void> {
  const organiserKey = randomKey();
  const request = { game: cards[0].id, mode: 'coop', autoSeats: true, organiserKey };
  const { code } = await api<RoomSummary>('api/rooms', request);
  keepOrganiserKey(code, organiserKey);
  navigate(`r/${code}/tv`);
}
