// Opening a room, and the host's choice of its next match.
import { FORMATS } from '../../shared/formats/index.ts';
import { MIDDLE_SKILL } from '../../shared/match/bots.ts';
import type { Changes, NewRoom } from '../../shared/protocol/requests.ts';
import { NO_TEAM } from '../../shared/protocol/teams.ts';
import type { Member } from '../people/members.ts';
import { CasualPlay } from './casual-play.ts';
import { altersMatch, applyChanges, newConfig } from './config.ts';
import { seatsGrow } from './growing-seats.ts';
import { tellQueued } from './notices.ts';
import { reviewOwedSeats } from './owed-seats.ts';
import { Room, type RoomDependencies } from './room.ts';
import { rotate } from './rotation.ts';
import { hasPerson, queuer } from './seat.ts';

/** `contest` is the kind of contest that the room is opened for, if any. */
export type Opening = NewRoom & { contest?: string };

export function openRoom({ contest, ...request }: Opening, deps: RoomDependencies): Room {
  const room = new Room(newConfig(request, deps.games), deps, (room) => new CasualPlay(room));
  const director = deps.contests.find(({ kind }) => kind === contest)?.open?.(room);
  if (director) room.direct(director);
  resetLobby(room, request);
  return room;
}

export function configure(room: Room, changes: Changes): void {
  const before = room.config;
  room.config = applyChanges(before, changes, room.deps.games);
  if (room.config.game !== before.game) room.levels = undefined;
  const { seating, config } = room;
  if (config.teams !== before.teams) for (const seat of seating.seats) seat.team = NO_TEAM;
  // A crowd's bots follow from its config.
  if (FORMATS[before.mode].crowd && altersMatch(changes)) seating.seats = seating.seats.filter(hasPerson);
}

/** Back to the lobby, with the seats and bots that `changes` asks for. Whoever `chose` it keeps a seat. */
export function resetLobby(room: Room, changes: Changes = {}, chose?: Member): void {
  const { mode, seats, bots, skill = MIDDLE_SKILL } = changes;
  const { seating } = room;
  if (room.settling > 0) rotate(room);
  room.clearResults();
  const seated = seating.seats.filter(hasPerson);
  const kept = seated.find(({ member }) => member === chose) ?? seated.find(({ member }) => room.isHost(member));
  seating.resize(room.config.seats, kept);
  if (bots !== undefined && !room.isCrowd) seating.setBots(bots ?? 0, skill, kept);
  if (bots !== undefined || seats !== undefined) seating.bench = [];
  seating.recallBots();
  if (mode && (room.isCrowd || seatsGrow(room))) queueOnlookers(room);
  reviewOwedSeats(room, changes);
  room.review();
  for (const person of seated) tellQueued(room, person, 'fewerSeats');
}

/** Gives a place to those who came to play and found no seat. */
function queueOnlookers(room: Room): void {
  for (const member of room.members.all()) {
    const wantsSeat = member.connected && !member.cameToWatch && !room.choseToWatch.has(member);
    if (wantsSeat && room.director.hasPlaceFor(member) && !room.seating.holdsPlace(member))
      room.seating.queue.push(queuer({ member, slot: 0 }));
  }
}
