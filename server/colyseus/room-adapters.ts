// A `Room` as admission and the journal see it. Another kind of room has its own of each.
import { sum } from '../../shared/core/maths.ts';
import type { Journalled } from '../persistence/journal-cursor.ts';
import type { Room } from '../rooms/room.ts';
import { snapshotOf } from '../rooms/snapshot.ts';
import { type Usage, WEIGHT } from './capacity.ts';

/** What the room's match weighs, or would if it began. */
export const matchWeightOf = ({ seating }: Room): number =>
  WEIGHT.match + sum(seating.seats.map(({ bot }) => (bot === undefined ? WEIGHT.player : WEIGHT.bot)));

export function usageOf(room: Room): Usage {
  const players = room.seating.people.filter(({ connected }) => connected).length;
  const spectators = room.members.connected - players;
  const weight = room.inPlay ? matchWeightOf(room) + spectators * WEIGHT.spectator : 0;
  return { matches: room.inPlay ? 1 : 0, players, spectators, weight };
}

export const journalled = (room: Room): Journalled => ({
  snapshot: (replayId) => snapshotOf(room, replayId),
  levels: () => room.levels,
  inputs: () => room.inPlay,
  setSaveStatus(status) {
    Object.assign(room.saveStatus, status);
    room.revision++;
  },
});
