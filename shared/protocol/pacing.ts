// Inputs that name their steps. docs/architecture.md has the idea, and docs/api.md the protocol.
import { seconds } from '../core/units.ts';

/** The window of a world with one player: how far it may fall behind the clock while it waits for them. */
export const MAX_BEHIND = seconds(2);
/** A batch is sent at least this often, and so is a patch: five times a second. */
export const BATCH_TICKS = 12;
/** The most inputs in one batch, and the furthest ahead of the world that the server keeps one. */
export const MAX_BATCH_TICKS = 256;
/** An input that is missing for longer than this is late: a batch's worth, and 100 ms for jitter. */
export const LATE_AFTER = BATCH_TICKS + seconds(0.1);
/** Browsers send a change within 50 ms, so among rivals one is late sooner. Any slack is time to watch the rival in. */
export const CHANGE_LATE_AFTER = seconds(0.05) + seconds(0.1);

/** A crowd's window, which is fixed. A step is taken without an input as soon as that input is late. */
export const CROWD_WINDOW = LATE_AFTER;
/** A crowd's patches carry its relays, so they come ten times a second. */
export const CROWD_PATCH_TICKS = 6;

/** In percent: how fast someone who plays alone can have the clock run. */
export const FULL_SPEED = 100;
export const SPEEDS: readonly number[] = [50, 60, 70, 80, 90, FULL_SPEED];

/** The message `inputs`: a run of one connection's inputs. */
export interface InputBatch {
  /** Says which match, turn or resumption it is for. A batch for any other is ignored. */
  stretch: number;
  /** The world's `tick + held` before the first of them. */
  step: number;
  /** Packed, one for each step. */
  inputs: number[];
  /** The same for each further player that the connection has in the world, in seat order. */
  more?: number[][];
  /** The server's clock as the sender last saw it, run on until now. The server answers with `pace.roundTrips`. */
  clock?: number;
}

/** The message `relay`: runs of inputs that the client lacks, which the server has yet to step through. */
export type Relay = [stretch: number, ...runs: [player: number, step: number, inputs: number[]][]];

/** The message `world`: all that a client needs to follow a crowd, as of the patch that comes next. */
export interface WholeWorld {
  stretch: number;
  /** As `flatten` lists it. */
  world: number[];
  /** By player, the input of the last step. */
  last: number[];
  /** The changes that are known from this step on, encoded like `pace.inputs`. */
  inputs: string;
}
