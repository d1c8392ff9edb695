// What a room weighs, for admission.

import { sum } from '../../shared/core/maths.ts';
import type { Room } from '../rooms/room.ts';
import { spectatorsOf } from '../rooms/room-info.ts';
import type { Seat } from '../rooms/seat.ts';
import { type Usage, WEIGHT } from './capacity.ts';

/** A crowd's free seats cost nothing, and each is admitted when it is taken. */
function weightInCrowd({ member, bot }: Seat): number {
  if (member) return WEIGHT.crowdPlayer;
  return bot === undefined ? 0 : WEIGHT.bot;
}

/** What the room's match weighs, or would if it began. A seat that is still free may go to any kind of client. */
export function matchWeightOf({ seating: { seats }, isCrowd }: Room): number {
  if (isCrowd) return WEIGHT.match + sum(seats.map(weightInCrowd));
  const allPaced = seats.every(({ bot, member }) => bot !== undefined || member?.paced);
  const person = allPaced ? WEIGHT.pacedPlayer + (seats.length - 1) * WEIGHT.partner : WEIGHT.player;
  return WEIGHT.match + sum(seats.map(({ bot }) => (bot === undefined ? person : WEIGHT.bot)));
}

export function usageOf(room: Room, patchesEveryBeat: boolean): Usage {
  const players = room.seating.people.filter(({ connected }) => connected).length;
  const spectators = spectatorsOf(room);
  const spectator = patchesEveryBeat || room.isCrowd ? WEIGHT.spectator : WEIGHT.pacedSpectator;
  const weight = room.inPlay ? matchWeightOf(room) + spectators * spectator : 0;
  return { matches: room.inPlay ? 1 : 0, players, spectators, weight };
}
