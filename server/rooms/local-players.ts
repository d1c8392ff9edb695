// Several people at one device. Each is a slot of its member, with a name and a place of their own.
import { seatRange } from '../../shared/match/modes.ts';
import type { Member } from '../people/members.ts';
import { checkName, madeUpName } from '../people/names.ts';
import { Refusal } from '../refusal.ts';
import type { Room } from './room.ts';
import { freeSeat, isFree } from './seat.ts';

/** The host's own company need not queue while the mode has a seat to add, or a bot has one. */
function makeSeatFree(room: Room): void {
  const { seating, config } = room;
  if (room.inPlay || room.series || config.locked || seating.waiting > 0 || seating.seats.some(isFree)) return;
  const bot = seating.seats.findLastIndex((seat) => seat.bot !== undefined);
  if (config.seats < (seatRange(room.ruleset, config.mode)?.maxSeats ?? 0)) {
    room.config = { ...config, seats: config.seats + 1 };
    seating.resize(room.config.seats);
  } else if (bot >= 0) seating.seats[bot] = freeSeat();
}

/** A slot that has been used before keeps its name, and so its line in the tally. */
export function addPlayer(room: Room, member: Member, slot: number, name?: string): void {
  if (room.finalists) throw new Refusal('not_allowed', 'A final is for its finalists.');
  if (room.seating.holdsPlace(member, slot)) return;
  if (!member.nameOf(slot)) {
    room.members.rename(member, name === undefined || member.muted ? madeUpName() : checkName(name), slot);
    room.renamed(member);
  }
  if (room.isHost(member) || member.screen) makeSeatFree(room);
  // One Ready serves the device, and the newcomer has not had their say.
  for (const seat of room.seating.seatsOf(member)) seat.ready = false;
  room.sit(member, slot);
}
