// How fast a spectator plays the ticks that have arrived. A tick that waits hides a late patch, and is also lag.
import { clamp } from '../../shared/core/maths.ts';
import { seconds, TICKS_PER_PATCH } from '../../shared/core/units.ts';

export interface Playout {
  /** How many ticks are left waiting after a skip to the present. */
  readonly delay: number;
  /** How many ticks to play in a frame that lasted `elapsed` of them. `waiting` have arrived and are not yet shown. */
  advance(elapsed: number, waiting: number): number;
}

const DELAY = seconds(0.1);
/** How strongly the pace follows the number of ticks in hand. */
const PACE_PER_TICK = 0.025;

/** Keeps a tenth of a second in hand, so that late patches do not show. */
export const delayedPlayout: Playout = {
  delay: DELAY,
  advance: (elapsed, waiting) => elapsed * clamp(1 + (Math.floor(waiting) - DELAY) * PACE_PER_TICK, 0.8, 1.5),
};

/** Ticks that were never needed throughout this long are played off. */
const WINDOW = seconds(0.5);
const CATCH_UP_PACE = 0.1;
/** The patch that is being played, and one that came early. */
const MAX_WAITING = 2 * TICKS_PER_PATCH;
/** The share of any more than that which each tick's time makes up. */
const RUSH = 0.5;

/**
 * For a screen that people steer by. It starts on a patch as that arrives, and plays its two ticks in the time until the
 * next. A late patch holds the picture once, and the delay that this leaves hides the next, until the line is steady.
 */
export class NewestPlayout implements Playout {
  readonly delay = TICKS_PER_PATCH;
  private window = { age: 0, fewest: Infinity };
  private surplus = 0;

  advance(elapsed: number, waiting: number): number {
    const { window } = this;
    const catchUp = Math.min(this.surplus, elapsed * CATCH_UP_PACE);
    const rush = Math.max(0, waiting - elapsed - MAX_WAITING + 1) * Math.min(1, elapsed * RUSH);
    const played = elapsed + catchUp + rush;
    this.surplus -= catchUp;
    window.fewest = Math.min(window.fewest, waiting - played - this.surplus);
    window.age += elapsed;
    if (window.age >= WINDOW) {
      this.surplus = Math.max(0, this.surplus + window.fewest);
      this.window = { age: 0, fewest: Infinity };
    }
    return played;
  }
}
