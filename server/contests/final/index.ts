import { FINAL_GAME } from '../../../shared/protocol/party.ts';
import type { Contest } from '../../rooms/director.ts';
import type { Opening } from '../../rooms/lobby.ts';
import type { Room } from '../../rooms/room.ts';
import { FinalDirector, type FinalOrders, type FinalReport, type SavedFinal } from './final.ts';

export const FINAL_ROOM: Opening = {
  ...{ contest: 'final', game: FINAL_GAME, mode: 'versus', settings: { length: 'quick' } },
  ...{ listed: false, locked: true, chat: false },
};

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
