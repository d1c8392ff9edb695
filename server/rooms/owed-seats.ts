// People at the host's device are in the same living room, so a room makes seats for them where others would queue.

import { seatRange } from '../../shared/match/modes.ts';
import type { Changes } from '../../shared/protocol/requests.ts';
import type { Member } from '../people/members.ts';
import type { Room } from './room.ts';
import { freeSeat, isFree } from './seat.ts';

export const seatsItsOwn = (room: Room, member: Member): boolean => room.isHost(member) || member.screen;

function changeSeats(room: Room, by: 1 | -1): void {
  const { seats, addedSeats = 0 } = room.config;
  room.config = { ...room.config, seats: seats + by, addedSeats: addedSeats + by };
  room.seating.resize(room.config.seats);
}

/** Between matches, frees a seat for each at the front of the queue who is owed one: a new seat, or else a bot's. */
export function makeOwedSeats(room: Room): void {
  const { seating } = room;
  if (room.config.locked) return;
  const waiting = seating.queue.filter(({ member }) => member.connected);
  for (const { owedSeat } of waiting.slice(seating.seats.filter(isFree).length)) {
    if (!owedSeat) return;
    const bot = seating.seats.findLastIndex((seat) => seat.bot !== undefined);
    if (room.config.seats < (seatRange(room.ruleset, room.config.mode)?.maxSeats ?? 0)) changeSeats(room, 1);
    else if (bot >= 0) seating.seats[bot] = freeSeat();
  }
}

/** A change of game or mode is meant for everyone at the host's device, unless it says how many are to play. */
export function reviewOwedSeats(room: Room, { game, mode, seats, bots }: Changes): void {
  for (const place of room.seating.queue) {
    if (seats !== undefined || bots !== undefined) place.owedSeat = false;
    else if (game || mode) place.owedSeat = seatsItsOwn(room, place.member) && place.member.localNames.size > 0;
  }
}

/** Takes away a free seat that was added for someone, or the rest would be left waiting for it to be filled. */
export function dropAddedSeat(room: Room): void {
  const { seats, addedSeats, mode } = room.config;
  const fewest = seatRange(room.ruleset, mode)?.minSeats ?? seats;
  if (addedSeats && seats > fewest && room.seating.seats.some(isFree)) changeSeats(room, -1);
}
