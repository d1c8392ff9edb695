import type { Skill } from '../../shared/match/game.ts';
import { NO_TEAM } from '../../shared/protocol/teams.ts';
import type { Member } from '../people/members.ts';
import { AbsenceClock } from './absence.ts';

/** One person: a member, and which of the players on that member's connection they are. */
export interface Participant {
  member: Member;
  slot: number;
}

/** A person in the queue. What is theirs goes with them to a seat, and back. */
export interface Queuer extends Participant {
  handicap: number;
  /** Calls to press Ready that they have missed since they last played. */
  missedCalls: number;
  /** They lost their seat only because the room got smaller. */
  displaced?: boolean;
  /** They are at the host's device, so the room makes a seat for them as soon as it can. */
  owedSeat?: boolean;
  absence: AbsenceClock;
}

export interface Seat extends Omit<Queuer, 'member' | 'displaced' | 'owedSeat'> {
  member?: Member;
  bot?: Skill;
  /** A bot's, if not the usual one. */
  name?: string;
  /** In a crowd: from 0, or `NO_TEAM`. */
  team: number;
  ready: boolean;
  /** Matches played since sitting down, and won in a row. */
  streak: number;
  wins: number;
  /** Shared first place in the last match. */
  drew?: boolean;
  /** Came from the queue, and has not played yet. */
  called: boolean;
  /** Ticks for which they have kept the queue waiting. */
  stalled: number;
}

type TakenSeat = Seat & Participant;

export const freeSeat = (): Seat => ({
  ...{ slot: 0, team: NO_TEAM, handicap: 0, missedCalls: 0, absence: new AbsenceClock() },
  ...{ ready: false, streak: 0, wins: 0, called: false, stalled: 0 },
});

export const queuer = ({ member, slot, handicap = 0, missedCalls = 0 }: Participant & Partial<Queuer>): Queuer => ({
  ...{ member, slot, handicap, missedCalls },
  absence: new AbsenceClock(),
});

export const isFree = (seat: Seat): boolean => !seat.member && seat.bot === undefined;
export const hasPerson = (seat: Seat): seat is TakenSeat => seat.member !== undefined;

/** One of the room's own bots, or a program that has declared itself. */
export const isBot = ({ bot, member }: Pick<Seat, 'bot' | 'member'>): boolean =>
  bot !== undefined || member?.program === true;

/** Matches one of a member's players, or without a slot all of them. */
export const heldBy =
  (member: Member, slot?: number) =>
  (place: Seat | Queuer): boolean =>
    place.member === member && (slot === undefined || place.slot === slot);

export const nameOf = ({ member, slot }: Participant): string => member.nameOf(slot) ?? `${member.name} +${slot}`;
