// How busy this process is, and how busy it would be with more to do.
import { slicedMs } from '../core/time-slices.ts';

export const SAMPLE_EVERY_MS = 1000;
/** Longer than a countdown, after which a match costs all that it will. */
const SAMPLES_KEPT = 5;
/** A party of 200, or 14 matches of four. With less, a busy process says more about other programs than its rooms. */
const ALWAYS_ALLOWED = 64;
/** The least weight from which to work out what one unit costs. */
const MEASURABLE = 32;
/** The share of a core that one unit of weight is taken to cost, until there is enough to measure. */
const ASSUMED_COST = 0.003;
/** One more room costs about this share of the average one, as busy rooms share their wake-ups (`bench load`). */
const MARGINAL_COST = 0.6;

/** Sums of `WEIGHT`s. */
export interface Load {
  /** Rooms' matches, whose cost is steady, and so can be measured. */
  weight: number;
  /** Parties. One costs nothing between heats, and more in one game than another, so its peak is kept for it. */
  reserved: number;
}

/** Returns a function that gives the share of time, since it was last called, in which the event loop was not idle. */
export function eventLoopBusy(): () => number {
  let before = { ...performance.eventLoopUtilization(), sliced: slicedMs() };
  return () => {
    const now = { ...performance.eventLoopUtilization(), sliced: slicedMs() };
    const [active, idle, sliced] = [now.active - before.active, now.idle - before.idle, now.sliced - before.sliced];
    before = now;
    // Sliced work gives way to ticks, so its time is still to be had.
    return Math.max(0, active - sliced) / (active + idle || 1);
  };
}

/**
 * A measurement lags, so by itself it would let a whole burst in. Rooms therefore state their weight, and weight that
 * is too new to have been measured is priced from the rest.
 */
export class LoadMeter {
  private samples = [{ busy: 0, weight: 0, reserved: 0 }];

  constructor(private readonly measureBusy: () => number) {}

  /** Of what is reserved, give only the parties that are in a heat now. */
  sample({ weight, reserved }: Load): void {
    this.samples = [...this.samples, { busy: this.measureBusy(), weight, reserved }].slice(-SAMPLES_KEPT);
  }

  /** The share of its time for which the process would be busy at this load, with every party in a heat. */
  predict({ weight, reserved }: Load): number {
    // The lowest of each, so that a spike refuses nobody and a match in its countdown counts as new.
    const lowest = (name: keyof Load | 'busy'): number => Math.min(...this.samples.map((each) => each[name]));
    const [busy, measured, inHeats] = [lowest('busy'), lowest('weight'), lowest('reserved')];
    const cost = measured < MEASURABLE ? ASSUMED_COST : (MARGINAL_COST * busy) / (measured + inHeats);
    // Heats are in the measurement, and must not count twice. One that is cheap must not hide the rooms' part either.
    const withoutHeats = Math.max(busy - inHeats * ASSUMED_COST, Math.min(busy, measured * ASSUMED_COST));
    return withoutHeats + Math.max(0, weight - measured) * cost + reserved * ASSUMED_COST;
  }

  /** A `maxPercent` of 100 takes any load. */
  allows(load: Load, maxPercent: number): boolean {
    const small = load.weight + load.reserved <= ALWAYS_ALLOWED;
    return maxPercent === 100 || small || this.predict(load) * 100 <= maxPercent;
  }
}
