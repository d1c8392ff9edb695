import { FINALE_GAMES, HEAT_SECONDS } from '../../../shared/protocol/party.ts';
import type { Contest } from '../../rooms/director.ts';
import type { Opening } from '../../rooms/lobby.ts';
import type { Room } from '../../rooms/room.ts';
import { FinalDirector, type FinalOrders, type FinalReport, type SavedFinal } from './final.ts';

/** A party with short heats has a short finale. */
export const arenaRoom = ({ heatSeconds, teams }: { heatSeconds: number; teams: number }): Opening => ({
  ...{ contest: 'final', game: FINALE_GAMES.arena, mode: 'arena', teams, listed: false, chat: false },
  settings: heatSeconds < HEAT_SECONDS.default ? { length: 'quick' } : {},
});

function followFinalOrders({ director }: Room, orders: FinalOrders): FinalReport {
  if (!(director instanceof FinalDirector)) throw new Error('This room is not a final');
  return director.follow(orders);
}

export const FINAL = {
  kind: 'final',
  open: (room) => new FinalDirector(room),
  restore: (room, { finalists }) => new FinalDirector(room, finalists),
  calls: { followFinalOrders },
} satisfies Contest<Room, SavedFinal>;
