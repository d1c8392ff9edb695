import { aimOf, NEUTRAL, pack } from '../../shared/core/input.ts';
import { seconds } from '../../shared/core/units.ts';
import { MAX_BATCH_TICKS, MAX_BEHIND } from '../../shared/protocol/pacing.ts';
import { Refusal } from '../core/refusal.ts';
import { REPEAT_TICKS } from './input-buffer.ts';

const MISSING = -1;
/** Inputs that have been waiting throughout this long were not needed to bridge a stall. */
const WINDOW = seconds(15);
const WANTED_SPARE = 4;
/** With more than this waiting, a restart could lose over three seconds of play. */
const MAX_SPARE = seconds(1.5);

/**
 * The inputs of a world that waits for its one player. Each is kept for the step that it names, so a late one is not
 * lost. The world is never ahead of the clock, and never more than MAX_BEHIND behind it, which is all that a player
 * can gain by sending early, late, twice or not at all.
 */
export class PacedInputs {
  /** Ticks by which the clock is ahead of the world. */
  behind = 0;
  /** Grows whenever the world goes another way than the player's browser has shown. */
  corrections = 0;
  /** By step, wrapping round. */
  private readonly slots = new Int16Array(MAX_BATCH_TICKS).fill(MISSING);
  /** The same for past steps, to tell an input that was sent twice from one that came too late. */
  private readonly used = new Int16Array(MAX_BATCH_TICKS).fill(MISSING);
  private last = 0;
  private missed = 0;
  private window = { age: 0, fewest: Infinity };
  private surplus = 0;

  /** `step` is how often the world has been stepped so far. */
  constructor(
    public step: number,
    private readonly fieldWidth: number,
  ) {}

  /** Whether the world should take its next step. */
  get ready(): boolean {
    return this.behind > MAX_BEHIND || (this.behind > 0 && this.slots[this.step % MAX_BATCH_TICKS] !== MISSING);
  }

  /** How many inputs in a row are waiting, up to `limit`. */
  waiting(limit = MAX_BATCH_TICKS): number {
    let count = 0;
    while (count < limit && this.slots[(this.step + count) % MAX_BATCH_TICKS] !== MISSING) count++;
    return count;
  }

  receive(first: number, inputs: readonly number[]): void {
    if (first + inputs.length > this.step + MAX_BATCH_TICKS) {
      throw new Refusal('inputsTooFarAhead', { steps: MAX_BATCH_TICKS });
    }
    if (inputs.some((input) => aimOf(input) > this.fieldWidth)) {
      throw new Refusal('aimBeyondField', { width: this.fieldWidth });
    }
    inputs.forEach((input, index) => {
      const step = first + index;
      if (step >= this.step) this.slots[step % MAX_BATCH_TICKS] = input;
      else if (this.used[step % MAX_BATCH_TICKS] !== input) this.corrections++;
    });
  }

  /** The input for the next step. If it has not come, the last one is repeated for a moment, and then let go of. */
  take(): number {
    const slot = this.step++ % MAX_BATCH_TICKS;
    const input = this.slots[slot];
    this.slots[slot] = MISSING;
    this.behind--;
    if (input === MISSING) {
      this.corrections++;
      if (++this.missed >= REPEAT_TICKS) this.last = pack(NEUTRAL);
    } else {
      this.missed = 0;
      this.last = input;
    }
    this.used[slot] = this.last;
    return this.last;
  }

  /**
   * A watched world takes one step a tick, so the inputs that pile up after a stall are a jitter buffer that hides the
   * next one from spectators. Call every `ticks` ticks. Returns whether it holds more than the line needs, in which
   * case the caller takes `steps` extra steps.
   */
  drains(ticks: number, steps: number): boolean {
    const { window } = this;
    const spare = this.waiting(this.behind);
    window.fewest = Math.min(window.fewest, spare);
    window.age += ticks;
    if (window.age >= WINDOW) {
      this.surplus = window.fewest - WANTED_SPARE;
      this.window = { age: 0, fewest: Infinity };
    }
    if (spare < steps || (this.surplus < steps && spare <= MAX_SPARE)) return false;
    this.surplus -= steps;
    return true;
  }
}
