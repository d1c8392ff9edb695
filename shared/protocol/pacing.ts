// A world with one player is paced by that player's inputs. docs/api.md has the protocol.
import { seconds } from '../core/units.ts';

/** How far a paced world may fall behind the clock. Past it, the server steps without the player's input. */
export const MAX_BEHIND = seconds(2);
/** A browser sends this many inputs at a time: five packets a second. */
export const BATCH_TICKS = 12;
/** The most inputs in one batch, and the furthest ahead of the world that the server keeps one. */
export const MAX_BATCH_TICKS = 256;

/** A run of one player's inputs. */
export interface InputBatch {
  /** Says which match, turn or resumption it is for. A batch for any other is ignored. */
  stretch: number;
  /** The world's `tick + held` before the first of them. */
  step: number;
  /** Packed, one for each step. */
  inputs: number[];
}
