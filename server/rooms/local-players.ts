// Several people at one device. Each is a slot of its member, with a name and a place of their own.

import type { Member } from '../people/members.ts';
import { checkName, madeUpName } from '../people/names.ts';
import { dropAddedSeat, seatsItsOwn } from './owed-seats.ts';
import type { Room } from './room.ts';
import { heldBy } from './seat.ts';

/** A slot that has been used before keeps its name, and so its line in the tally. */
export function addPlayer(room: Room, member: Member, slot: number, name?: string): void {
  room.mustAllow('addPlayer');
  if (room.seating.holdsPlace(member, slot)) return;
  if (!member.nameOf(slot)) {
    room.members.rename(member, name === undefined || member.muted ? madeUpName(member) : checkName(name), slot);
    room.renamed(member);
  }
  // One Ready serves the device, and the newcomer has not had their say.
  for (const seat of room.seating.seatsOf(member)) seat.ready = false;
  room.sit(member, slot, seatsItsOwn(room, member));
}

export function removePlayer(room: Room, member: Member, slot: number): void {
  const wasSeated = room.seating.seats.some(heldBy(member, slot));
  room.stand(member, slot);
  if (wasSeated && seatsItsOwn(room, member) && !room.inPlay && !room.director.forbidden?.change) dropAddedSeat(room);
}
