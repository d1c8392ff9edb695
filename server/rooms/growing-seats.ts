// With `autoSeats`, a room has a seat for whoever comes, up to the mode's most.
import { clamp } from '../../shared/core/maths.ts';
import { seatRange } from '../../shared/match/modes.ts';
import type { Room } from './room.ts';
import { isFree } from './seat.ts';

export const seatsGrow = ({ config }: Room): boolean => config.autoSeats === true && !config.locked;

const seatsWanted = ({ seating }: Room): number =>
  seating.seats.filter((seat) => !isFree(seat)).length + seating.waiting;

export function hasSeatToSpare(room: Room): boolean {
  const { config, ruleset, seating } = room;
  const most = seatsGrow(room) ? (seatRange(ruleset, config.mode)?.maxSeats ?? 0) : seating.seats.length;
  return !config.locked && most > seatsWanted(room);
}

/** Where seats grow, makes one for everyone who wants one and for `more` who are about to, and none over. */
export function fitSeats(room: Room, more = 0): void {
  const range = seatsGrow(room) && seatRange(room.ruleset, room.config.mode);
  if (!range) return;
  const seats = clamp(seatsWanted(room) + more, range.minSeats, range.maxSeats);
  if (seats === room.config.seats) return;
  room.config = { ...room.config, seats };
  room.seating.resize(seats);
}
