// A director runs a room: it chooses the next match, fills the seats, says what is allowed and takes the result.

import type { Answer } from '../../shared/protocol/messages.ts';
import type { RefusalCause } from '../../shared/protocol/refusals.ts';
import type { MessageType, Payload } from '../../shared/protocol/requests.ts';
import type { RoomInfo } from '../../shared/protocol/state.ts';
import type { Member } from '../people/members.ts';
import type { Situation } from './absence.ts';
import type { LiveMatch } from './live-match.ts';
import type { Seat } from './seat.ts';

/** What a director can forbid. `change` is the host's choosing or starting of the next match. */
export type Action = 'change' | 'pause' | 'addPlayer';
export type Forbidden = Partial<Record<Action, RefusalCause>>;

/** A contest in a room's snapshot: plain JSON, with members as the hashes of their keys. */
export interface SavedContest {
  kind: string;
}

export interface Director {
  readonly forbidden?: Forbidden;
  /** Nobody gets the host's role. */
  readonly hostless?: boolean;
  /** The room stays off the front page until its first match. */
  readonly hidesLobby?: boolean;
  /** Whoever opened the room has reserved its load, so a full server still takes it. */
  readonly spaceIsReserved?: boolean;
  /** Those whom the snapshot must remember, even if they have left. */
  readonly members?: readonly Member[];
  /** Its part of the room's state. */
  readonly info?: Partial<RoomInfo>;
  /** Which row of `absence.ts` applies to the seats just now, if not the usual one. */
  readonly situation?: Situation;

  /** Whether someone who arrives to play goes in the queue. */
  hasPlaceFor(member: Member): boolean;
  /**
   * Fills the seats and sets up the next match, as far as that is due. It is called after any change, and four times a
   * second with the `ticks` that have passed. Returns whether the match should begin.
   */
  review(ticks: number): boolean;
  /** Ticks until a seat that is not ready goes to someone else, if it is being timed. */
  timeToReady?(seat: Seat): number | undefined;
  matchFinished?(live: LiveMatch): void;
  /** The results that it gave to `saveResults` are in the database. */
  resultsSaved?(id: string): void;
  /** The room is closing for good. */
  end?(): void;
  save?(): SavedContest;
}

/** A contest's director must save itself, or a restart would end the contest. */
export type ContestDirector = Director & Required<Pick<Director, 'save'>>;

export type Finder = (key?: string) => Member | undefined;

export type Handlers<Room> = { [T in MessageType]?: (room: Room, member: Member, payload: Payload<T>) => Answer<T> };

/** A kind of contest, as listed in server/contests/index.ts. `Room` is a parameter as room.ts imports this file. */
export interface Contest<Room, Saved extends SavedContest = SavedContest> {
  /** It is stored in snapshots, so it never changes. */
  readonly kind: Saved['kind'];
  /** The director of a room that is opened for this contest. */
  open?(room: Room): ContestDirector;
  /** Messages from clients. One that starts the contest calls `room.direct`. */
  readonly messages?: Handlers<Room>;
  /** What any process may ask of the room, with plain data. */
  readonly calls?: Record<string, (room: Room, ...given: never[]) => unknown>;
  restore(room: Room, saved: Saved, find: Finder): ContestDirector;
  /** The games that a process must have to take the room over, beside the room's own. */
  gamesIn?(saved: Saved): string[];
}
