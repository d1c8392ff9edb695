// What each room message does, and who may send it.

import { seatRange } from '../../shared/match/modes.ts';
import type { LevelSet } from '../../shared/match/setup.ts';
import type { ChatMessage } from '../../shared/protocol/chat.ts';
import { MAX_CHAT, MAX_NAME } from '../../shared/protocol/limits.ts';
import type { InputBatch } from '../../shared/protocol/pacing.ts';
import type { MessageType, Payload } from '../../shared/protocol/requests.ts';
import { Refusal } from '../refusal.ts';
import { altersMatch } from './config.ts';
import type { LiveMatch } from './live-match.ts';
import type { Member } from './members.ts';
import { type LoadedLevels, playable } from './new-match.ts';
import { askToPause, askToResume } from './pauses.ts';
import type { Room } from './room.ts';
import { stretchOf } from './room-info.ts';
import { isFree, type Seat } from './seating.ts';
import { cleanText, isObscene } from './text.ts';

export function mustHost(room: Room, member: Member | undefined): void {
  if (!member || room.hostRole.host !== member) throw new Refusal('not_allowed', 'Only the host can do that.');
}

function mustBeBetweenMatches(room: Room): void {
  if (room.inPlay) throw new Refusal('not_now', 'That has to wait until this match is over.');
}

function ownSeat(room: Room, member: Member): Seat {
  const seat = room.seating.seatOf(member);
  if (!seat) throw new Refusal('not_allowed', 'You need a seat for that.');
  return seat;
}

function asPlayer(room: Room, member: Member, action: (live: LiveMatch, seat: number) => void): void {
  const seat = room.inPlay?.seatOf(member) ?? -1;
  if (seat < 0) throw new Refusal('not_allowed', 'Only those playing can do that.');
  room.withMatch((live) => action(live, seat));
}

function chatMessage(room: Room, { session, name }: Member, text: string): ChatMessage {
  if (!room.config.chat) throw new Refusal('not_allowed', 'The host has turned chat off.');
  if (!text) throw new Refusal('bad_request', 'There is nothing to say.');
  return { sessionId: session, name, text };
}

function useLevels(room: Room, levels: LoadedLevels | undefined): void {
  mustBeBetweenMatches(room);
  if (levels && playable(levels).count === 0)
    throw new Refusal('bad_request', 'There is no level to play from there on.');
  room.levels = levels;
  room.reset();
}

export const loadLevels = (room: Room, hash: string, set: LevelSet): void => useLevels(room, { hash, set, first: 0 });

const actions: { [T in MessageType]: (room: Room, member: Member, payload: Payload<T>) => unknown } = {
  ready(room, member) {
    if (!room.inPlay) ownSeat(room, member).ready = true;
  },
  unready(room, member) {
    if (!room.inPlay) ownSeat(room, member).ready = false;
  },
  sit: (room, member) => room.sit(member),
  stand: (room, member) => room.stand(member),
  away(_room, member) {
    member.away = true;
  },
  back(_room, member) {
    member.away = false;
  },
  pause: (room, member) =>
    asPlayer(room, member, (live, seat) => askToPause(live, seat, room.othersWait, room.deps.timeouts)),
  resume: (room, member) => asPlayer(room, member, askToResume),
  skip: (room, member) =>
    asPlayer(room, member, (live, seat) => {
      if (!live.match.simulation.canSkip) throw new Refusal('not_allowed', 'Only loaded levels can be skipped.');
      const { countdown, hold } = live.match.world;
      if (countdown > 0 || hold > 0 || !live.isUp(seat)) {
        throw new Refusal('not_now', 'You can skip a level only while you are playing it.');
      }
      live.voteToSkip(seat);
    }),

  /** Answers with the member's name, after changing it if a new one is given. */
  name(room, member, wanted) {
    if (wanted === undefined) return member.name;
    const name = cleanText(wanted, MAX_NAME);
    if (!name) throw new Refusal('bad_request', 'A name needs at least one letter, number or emoji.');
    if (isObscene(name)) throw new Refusal('bad_request', 'Names appear on public pages. Please choose another.');
    room.members.rename(member, name);
    return member.name;
  },
  chat: (room, member, text) => chatMessage(room, member, cleanText(text, MAX_CHAT)),
  react: chatMessage,

  start(room, member) {
    mustHost(room, member);
    mustBeBetweenMatches(room);
    const taken = room.seating.seats.filter((seat) => !isFree(seat));
    const least = seatRange(room.ruleset, room.config.mode)?.minSeats ?? 1;
    if (taken.length < least) throw new Refusal('not_now', `This mode needs at least ${least} players.`);
    if (room.settling > 0 || taken.some((seat) => seat.member && seat.member !== member && !seat.ready)) {
      throw new Refusal('not_now', 'Not everyone is ready yet.');
    }
    if (!room.deps.mayStartMatch()) throw new Refusal('full', 'This arcade is full just now. Try again in a minute.');
    room.begin();
  },
  configure(room, member, changes) {
    mustHost(room, member);
    if (altersMatch(changes)) mustBeBetweenMatches(room);
    room.configure(changes);
    if (altersMatch(changes)) room.reset(changes);
  },
  bot(room, member, { seat, skill }) {
    mustHost(room, member);
    mustBeBetweenMatches(room);
    const place = room.seating.seats[seat];
    if (!place || place.member) throw new Refusal('not_now', 'That seat is not free.');
    place.bot = skill ?? undefined;
  },
  remove(room, member, { sessionId }) {
    mustHost(room, member);
    const other = room.members.all().find(({ session }) => session === sessionId);
    if (!other || other === member) throw new Refusal('not_found', 'They are no longer here.');
    room.ban(other);
  },
  levels(room, member, { first }) {
    mustHost(room, member);
    if (!room.levels) throw new Refusal('not_found', 'No level set is loaded.');
    useLevels(room, first === null ? undefined : { ...room.levels, first });
  },
};

/** Inputs are no message: they change nothing about the room, and are not a sign that a person is there. */
export function receiveInputs(room: Room, member: Member, batch: InputBatch): void {
  if (batch.stretch === stretchOf(room)) room.inPlay?.receive(member, batch);
}

/** Carries out a message, and returns its answer if it has one. Throws a Refusal. */
export function handleMessage<T extends MessageType>(
  room: Room,
  member: Member,
  type: T,
  payload: Payload<T>,
): unknown {
  const mattered = room.seating.holdsPlace(member) || room.hostRole.host === member;
  member.activeAt = room.now;
  const answer = actions[type](room, member, payload);
  // Nothing that a mere spectator says can change what the others are sent.
  if (mattered) room.review();
  return answer;
}
