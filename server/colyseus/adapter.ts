// What `ArcadeRoom` and the plain code behind it need of each other. Rooms and parties each have an adapter.

import type { Schema, StateView } from '@colyseus/schema';
import type { z } from 'zod';
import type { InputFrame } from '../../shared/protocol/inputs.ts';
import type { InputBatch } from '../../shared/protocol/pacing.ts';
import type { HashedSet } from '../core/level-sets.ts';
import type { Member, Members } from '../people/members.ts';
import type { JoinRequest, Outbox } from '../people/people.ts';
import type { Journalled } from '../persistence/journal-cursor.ts';
import type { Load } from '../process/load-meter.ts';
import type { Services } from '../process/services.ts';
import type { ResultsOutbox } from '../results/saved-results.ts';
import type { Opening } from '../rooms/lobby.ts';
import type { StoredRoom } from '../store/ownership.ts';
import type { FinishedMatch } from '../store/scores.ts';
import type { Usage } from './capacity.ts';
import type { Codes } from './codes.ts';
import type { Description } from './listing.ts';

export const ROOM_TYPE = 'arcade';
export const PARTY_TYPE = 'party';

/** What opens a room. `organiserKey` is a hash. */
export type RoomRequest = Opening & { organiserKey?: string; levels?: HashedSet & { savedId: string } };

export interface AdapterHost {
  services: Services;
  code: string;
  outbox: Outbox & ResultsOutbox;
  /** Saves a match with the journal's next write. With `now`, that write begins at once. */
  save(match: FinishedMatch, now: boolean): void;
}

/** The strangers who watch a room. `strangers.ts` says what they are. */
export interface Audience {
  /** Whether they may, just now. */
  isWelcome(): boolean;
  /** For each, whether it simulates the match. */
  readonly sessions: Map<string, boolean>;
}

export interface Adapter {
  readonly state: Schema;
  hasLargeState?(): boolean;
  readonly members: Members;
  /** Without one, its watch code lets nobody in. */
  readonly audience?: Audience;
  readonly journalled: Journalled;
  usage(): Usage;
  /** What it will weigh once it is in play. Undefined if space is already held for it. */
  peak(): Partial<Load> | undefined;
  describe(): Description;
  /** Ticks since anyone was connected. */
  emptyFor(): number;
  hasExpired(): boolean;
  /** Those whose round trips are measured. */
  players(): readonly Member[];
  /** Each message, and what it carries. */
  readonly messages: Record<string, z.ZodType>;
  /** Returns whether the joiner's first state must be a fresh one. Throws a Refusal. */
  join(request: JoinRequest): boolean;
  /** The connection has gone, but its member may be back. */
  drop(member: Member): void;
  /** They said goodbye. */
  leave(member: Member): void;
  /** Returns the message's answer, if it has one. Throws a Refusal. */
  receive(member: Member, type: string, payload: unknown): unknown;
  receiveInputs(member: Member, batch: InputBatch): void;
  receiveFrame(member: Member, frame: InputFrame): void;
  /** A patch's worth of ticks. `count` is the scheduler's. */
  beat(sendPatch: () => void, count: number): void;
  /** Brings `state` up to date, just before a patch. */
  writeState(): void;
  /** Which of the state's filtered parts a client is sent. */
  viewFor?(session: string): StateView | undefined;
  /** Anyone may ask for this, a stranger too. */
  sendWorld?(session: string): void;
  /** It is moving to another process. Its worlds step through the inputs that they have, for the journal. */
  settle(): void;
  /** It is closing for good. Whatever is in play ends as it stands. */
  end(): void;
  /** Called from any process, with plain data. Throws a Refusal. */
  call(name: string, given: unknown[]): unknown;
}

export type Origin<Request> = ({ request: Request } & Codes) | { stored: StoredRoom };

/** A kind of room: an ordinary one, or a party. */
export interface RoomKind {
  /** Its name in Colyseus. */
  type: string;
  /** Whether a snapshot is of this kind, with a version, games and rules that this release has. */
  knows(snapshot: unknown): boolean;
  /** Rebuilds a stored one in time slices. */
  createAdapter(origin: Origin<never>, host: AdapterHost): Promise<Adapter>;
}
