// Casual play's seating in a crowd. Whoever wants a seat gets one at once, in mid-match too, and bots make up the numbers.
// The room lists only seats that someone has or has had, and `config.seats` is the most that there can be.
import { range } from '../../shared/core/maths.ts';
import { MIDDLE_SKILL, WEAKEST_SKILL } from '../../shared/match/bots.ts';
import { NO_TEAM } from '../../shared/protocol/teams.ts';
import { MAX_COMMANDS } from '../../shared/replay/file.ts';
import { tell, type WhyNoSeat } from './notices.ts';
import type { Room } from './room.ts';
import { freeSeat, hasPerson, isFree, type Queuer, queuer, type Seat } from './seat.ts';

/** Unless the host has said how many bots there are, they make a match up to this many players. */
const FEWEST_PLAYERS = 8;
/** With more, nobody could find their own piece on the big screen. */
const MAX_PADS = 12;

const botsOf = ({ seating }: Room): Seat[] => seating.seats.filter(({ bot }) => bot !== undefined);

function botsWanted({ config, seating }: Room, filling: boolean, arriving = 0): number {
  const people = seating.seats.filter(hasPerson).length + arriving;
  const wanted = config.bots ?? (filling ? FEWEST_PLAYERS - people : 0);
  return Math.max(0, Math.min(wanted, config.seats - people));
}

/** The team with the fewest players. For a person, people count before bots. */
function smallestTeam({ config, seating }: Room, forPerson: boolean): number {
  const sizes = range(config.teams ?? 0).map(() => 0);
  for (const seat of seating.seats)
    if (seat.team !== NO_TEAM) sizes[seat.team] += forPerson && hasPerson(seat) ? config.seats : 1;
  return sizes.length > 0 ? sizes.indexOf(Math.min(...sizes)) : NO_TEAM;
}

/** Someone who left keeps their line in the match for as long as there are other seats to give. */
function placeFor({ config, seating: { seats }, live }: Room, { member, slot }: Seat): number {
  const free = range(seats.length).filter((index) => isFree(seats[index]));
  const leaver = (index: number) => live?.entrants[index]?.formerMember;
  const own = free.find((index) => member && leaver(index) === member && live?.entrants[index].slot === slot);
  return own ?? free.find((index) => !leaver(index)) ?? (seats.length < config.seats ? seats.length : free[0]);
}

/** Bots of the team that someone is about to join go first. */
function dismissBots(room: Room, kept: number, team = NO_TEAM): void {
  const bots = botsOf(room).sort((a, b) => Number(a.team === team) - Number(b.team === team));
  for (const bot of bots.slice(kept)) {
    const index = room.seating.seats.indexOf(bot);
    room.seating.seats[index] = freeSeat();
    room.withMatch((live) => live.leave([index], true));
  }
}

function whyNoSeat({ config, seating, inPlay, deps }: Room, { member, displaced }: Queuer): WhyNoSeat | undefined {
  const people = seating.seats.filter(hasPerson);
  if (config.locked && !displaced) return 'seatsLocked';
  // Each arrival can lead to four commands, and a replay holds only so many.
  if (people.length >= config.seats || (inPlay?.log.commands.length ?? 0) > MAX_COMMANDS / 2) return 'seatsFull';
  if (inPlay && !deps.mayAddPlayer()) return 'arcadeBusy';
  return member.pad && people.filter((seat) => seat.member.pad).length >= MAX_PADS ? 'tooManyPads' : undefined;
}

function seatPerson(room: Room, place: Queuer, filling: boolean): void {
  const problem = whyNoSeat(room, place);
  if (problem) {
    tell(room.people, place, problem);
    return;
  }
  const seat = { ...freeSeat(), ...queuer(place), team: smallestTeam(room, true) };
  dismissBots(room, botsWanted(room, filling, 1), seat.team);
  room.dropIn(placeFor(room, seat), seat);
}

/** Empties the queue, and deals the teams. A thin board is filled once there is a match, or one is `starting`. */
export function seatCrowd(room: Room, starting = false): void {
  const { seating, config } = room;
  const filling = starting || room.live !== undefined;
  if (!room.live) seating.seats = seating.seats.filter((seat) => !isFree(seat));
  if (config.teams) {
    for (const seat of [...seating.seats.filter(hasPerson), ...botsOf(room)])
      if (seat.team === NO_TEAM) seat.team = smallestTeam(room, hasPerson(seat));
  }
  for (const place of seating.queue.splice(0)) seatPerson(room, place, filling);
  const wanted = botsWanted(room, filling);
  dismissBots(room, wanted);
  // Bots that nobody asked for should not take the match from a family.
  const skill = config.skill ?? (config.bots === undefined ? WEAKEST_SKILL : MIDDLE_SKILL);
  for (let bots = botsOf(room).length; bots < wanted; bots++) {
    const seat = { ...freeSeat(), bot: skill, team: smallestTeam(room, false) };
    room.dropIn(placeFor(room, seat), seat);
  }
}
