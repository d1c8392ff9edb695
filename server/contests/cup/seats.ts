// A cup borrows a room's seats, and gives them back as they were.
import type { Skill } from '../../../shared/match/game.ts';
import { MIN_CUP_PLAYERS } from '../../../shared/standings/cup-programme.ts';
import { type RoomConfig, switchesOf } from '../../rooms/config.ts';
import { fitSeats } from '../../rooms/growing-seats.ts';
import { nameAt } from '../../rooms/new-match.ts';
import { tellQueued } from '../../rooms/notices.ts';
import type { Room } from '../../rooms/room.ts';
import { rotate } from '../../rooms/rotation.ts';
import { freeSeat, hasPerson, heldBy, type Participant, queuer, type Seat } from '../../rooms/seat.ts';
import type { Seating } from '../../rooms/seating.ts';
import type { CupPlayer } from './players.ts';

export interface SeatBefore {
  person?: Participant;
  bot?: Skill;
  handicap: number;
}

/** A room as it was before its cup. */
export interface RoomBefore {
  config: RoomConfig;
  seats: SeatBefore[];
}

export const roomBefore = ({ config, seating }: Room): RoomBefore => ({
  config,
  seats: seating.seats.map(({ member, slot, bot, handicap }) => ({
    person: member && { member, slot },
    bot,
    handicap,
  })),
});

/** The seat that a player has, or one for them if they are back in the queue. */
function seatFor({ person, bot, seat, handicap }: CupPlayer, seating: Seating, botSeats: Seat[]): Seat | undefined {
  if (!person) return seat < 0 ? { ...freeSeat(), bot } : botSeats.shift();
  const held = heldBy(person.member, person.slot);
  const queued = seating.queue.findIndex(held);
  if (queued < 0 || !person.member.connected) return seating.seats.find(held);
  const [place] = seating.queue.splice(queued, 1);
  return { ...freeSeat(), ...queuer(place), handicap: handicap ?? place.handicap };
}

/** Seats for every player who is here, in the cup's own order, and nobody else. */
export function seatPlayers(players: readonly CupPlayer[], seating: Seating): Seat[] {
  const botSeats = seating.seats.filter(({ bot }) => bot !== undefined);
  const seats: Seat[] = [];
  for (const player of players) {
    const seat = seatFor(player, seating, botSeats);
    player.seat = seat ? seats.push(seat) - 1 : -1;
    if (seat) player.name = nameAt(seat, player.seat);
  }
  while (seats.length < MIN_CUP_PLAYERS) seats.push(freeSeat());
  return seats;
}

/** Puts the room's own game and seats back. If anything was `played`, those who waited then get their turn. */
export function restoreRoom(room: Room, before: RoomBefore, played: boolean): void {
  const { seating } = room;
  const seated = seating.seats.filter(hasPerson);
  const seats = before.seats.map(({ person, bot, handicap }) => {
    const seat = person && seated.find(heldBy(person.member, person.slot));
    return seat ? Object.assign(seat, { handicap }) : { ...freeSeat(), bot, handicap: person ? 0 : handicap };
  });
  const borrowed = seated.filter((seat) => !seats.includes(seat));
  room.setUp({ ...before.config, ...switchesOf(room.config) }, seats);
  room.clearResults();
  // First, so that nobody is told to queue for a seat that is about to be added.
  fitSeats(room, borrowed.length);
  if (played) rotate(room);
  seating.queue.push(...borrowed.map(queuer));
  room.review();
  for (const person of borrowed) tellQueued(room, person, 'cupIsOver');
}
