// What each room message does, and who may send it. Those that parties have too are in server/people/messages.ts,
// and each contest has its own.

import { seatRange } from '../../shared/match/modes.ts';
import type { LevelSet } from '../../shared/match/setup.ts';
import type { InputBatch } from '../../shared/protocol/pacing.ts';
import type { MessageType, Payload } from '../../shared/protocol/requests.ts';
import { oneCopy } from '../core/level-sets.ts';
import { Refusal } from '../core/refusal.ts';
import type { Member } from '../people/members.ts';
import { handlePeopleMessage, isPeopleMessage, mustHost, renameOwn, targetOf } from '../people/messages.ts';
import { isInCharge } from '../people/ranks.ts';
import { altersMatch } from './config.ts';
import { seatCrowd } from './crowd-seats.ts';
import type { Handlers } from './director.ts';
import type { LiveMatch } from './live-match.ts';
import { configure, resetLobby } from './lobby.ts';
import { addPlayer, removePlayer } from './local-players.ts';
import { hasHandicaps, type LoadedLevels, playable } from './new-match.ts';
import { askToPause, askToResume } from './pauses.ts';
import type { Room } from './room.ts';
import { stretchOf } from './room-info.ts';
import { isFree } from './seat.ts';

function mustBeBetweenMatches(room: Room): void {
  if (room.inPlay) throw new Refusal('matchInPlay');
}

/** The next match is the host's to choose, unless a contest chooses it. */
function mustBeFreeToChange(room: Room): void {
  room.mustAllow('change');
  mustBeBetweenMatches(room);
}

function setReady(room: Room, member: Member, ready: boolean): void {
  if (room.inPlay) return;
  const seats = room.seating.seatsOf(member);
  if (seats.length === 0) throw new Refusal('notSeated');
  for (const seat of seats) seat.ready = ready;
}

function asPlayer(room: Room, member: Member, action: (live: LiveMatch, seats: number[]) => void): void {
  const seats = room.inPlay?.seatsOf(member) ?? [];
  if (seats.length === 0) throw new Refusal('notPlaying');
  room.withMatch((live) => action(live, seats));
}

/** `unplugged` is the slot whose gamepad has gone, if that is why. */
function pause(room: Room, member: Member, unplugged?: number): void {
  asPlayer(room, member, (live, seats) => {
    room.mustAllow('pause');
    const asking = seats.filter((seat) => unplugged === undefined || live.entrants[seat].slot === unplugged);
    askToPause(live, asking, room.othersWait, room.deps.timeouts, unplugged !== undefined);
  });
}

function useLevels(room: Room, levels: LoadedLevels | undefined): void {
  mustBeFreeToChange(room);
  if (levels && playable(levels).count === 0) throw new Refusal('noLevelFromThere');
  room.levels = levels;
  resetLobby(room);
}

export function mustHaveBricks(set: LevelSet): void {
  if (set.levels.every(({ bricks }) => bricks === 0)) throw new Refusal('nothingToBreak');
}

export function loadLevels(room: Room, hash: string, set: LevelSet): void {
  mustHaveBricks(set);
  useLevels(room, { hash, set: oneCopy(hash, () => set), first: 0 });
}

const handlers: Handlers<Room> = {
  ready: (room, member) => setReady(room, member, true),
  unready: (room, member) => setReady(room, member, false),
  sit: (room, member) => room.sit(member),
  stand(room, member) {
    if (room.seating.holdsPlace(member)) room.choseToWatch.add(member);
    room.stand(member);
  },
  addPlayer: (room, member, { slot, name }) => addPlayer(room, member, slot, name),
  removePlayer: (room, member, { slot }) => removePlayer(room, member, slot),
  namePlayer: (room, member, { slot, name }) => renameOwn(room, member, name, slot),
  pause: (room, member) => pause(room, member),
  unplugged: (room, member, { slot }) => pause(room, member, slot),
  resume: (room, member) =>
    asPlayer(room, member, (live, seats) => {
      // They can see the game some other way.
      if (live.pause?.reason === 'screen') room.screenWait.goneFor = undefined;
      askToResume(live, seats);
    }),
  skip: (room, member) =>
    asPlayer(room, member, (live, seats) => {
      if (!live.match.simulation.canSkip) throw new Refusal('builtInLevel');
      const { countdown, hold } = live.match.world;
      const up = seats.filter((seat) => live.isUp(seat));
      if (countdown > 0 || hold > 0 || up.length === 0) throw new Refusal('levelNotInPlay');
      live.voteToSkip(up);
    }),
  dailyId(_room, member, id) {
    member.dailyId = id;
  },
  speed(_room, member, percent) {
    member.speed = percent;
  },
  handicap(room, member, { seat, handicap }) {
    const { seats } = room.seating;
    if (seats[seat]?.member !== member) mustHost(room, member);
    mustBeBetweenMatches(room);
    if (!hasHandicaps(room.game, room.config)) throw new Refusal('noHandicaps');
    if (!seats[seat] || isFree(seats[seat])) throw new Refusal('seatEmpty');
    if (seats[seat].handicap === handicap) return;
    seats[seat].handicap = handicap;
    // The others were ready for a different match.
    for (const other of seats) other.ready &&= other.member === member;
  },
  team(room, member, { seat, team }) {
    const place = room.seating.seats[seat];
    if (place?.member !== member) mustHost(room, member);
    mustBeFreeToChange(room);
    if (!place || isFree(place)) throw new Refusal('seatEmpty');
    const { teams: count = 0 } = room.config;
    if (team >= count) throw new Refusal('noSuchTeam', { count });
    place.team = team;
  },

  start(room, member) {
    mustHost(room, member);
    mustBeFreeToChange(room);
    if (room.isCrowd) seatCrowd(room, true);
    const taken = room.seating.seats.filter((seat) => !isFree(seat));
    const least = seatRange(room.ruleset, room.config.mode)?.minSeats ?? 1;
    if (taken.length < least) throw new Refusal('tooFewPlayers', { least });
    const someoneIsNotReady = taken.some((seat) => seat.member && seat.member !== member && !seat.ready);
    if (!room.isCrowd && (room.settling > 0 || someoneIsNotReady)) throw new Refusal('notAllReady');
    if (room.screenWait.isWaiting) throw new Refusal('screenHidden');
    if (!room.deps.mayStartMatch()) throw new Refusal('tooBusyForMatch');
    room.begin();
  },
  configure(room, member, changes) {
    mustHost(room, member);
    if (altersMatch(changes)) mustBeFreeToChange(room);
    const exposes = (['listed', 'open', 'chat'] as const).some((name) => changes[name] && !room.config[name]);
    if (exposes && !isInCharge(room, member)) throw new Refusal('notOwner');
    configure(room, changes);
    if (altersMatch(changes)) resetLobby(room, changes, member);
  },
  bot(room, member, { seat, skill }) {
    mustHost(room, member);
    mustBeFreeToChange(room);
    const place = room.seating.seats[seat];
    if (!place || place.member) throw new Refusal('seatTaken');
    place.bot = skill ?? undefined;
    if (skill === null) place.handicap = 0;
  },
  host(room, member, { sessionId }) {
    const target = targetOf(room, member, sessionId);
    if (!target.connected) throw new Refusal('targetOffline');
    room.hostRole.handOver(room.isOrganiser(member) ? room.hostRole.owner : member, target);
    room.people.notify(target, 'madeHost');
  },
  levels(room, member, { first }) {
    mustHost(room, member);
    if (!room.levels) throw new Refusal('noSetLoaded');
    useLevels(room, first === null ? undefined : { ...room.levels, first });
  },
};

/** Inputs are no message: they change nothing about the room, and are not a sign that a person is there. */
export function receiveInputs(room: Room, member: Member, batch: InputBatch): void {
  if (batch.stretch === stretchOf(room)) room.inPlay?.inputs.receive(member, batch);
}

function handlerOf<T extends MessageType>({ deps }: Room, type: T): NonNullable<Handlers<Room>[T]> {
  const handler = handlers[type] ?? deps.contests.find(({ messages }) => messages?.[type])?.messages?.[type];
  if (!handler) throw new Error(`Nothing handles the message ${type}`);
  return handler;
}

/** Carries out a message, and returns its answer if it has one. Throws a Refusal. */
export function handleMessage<T extends MessageType>(
  room: Room,
  member: Member,
  type: T,
  payload: Payload<T>,
): unknown {
  const mattered = room.matters(member) && type !== 'people';
  if (!isPeopleMessage(type)) member.presence.markActive();
  const answer = isPeopleMessage(type)
    ? handlePeopleMessage(room, member, type, payload as never)
    : handlerOf(room, type)(room, member, payload);
  if (mattered) room.review();
  return answer;
}
