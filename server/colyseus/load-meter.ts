// How busy this process is, and how busy it would be with more to do.
import { slicedMs } from '../time-slices.ts';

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
  private samples = [{ busy: 0, weight: 0 }];

  constructor(private readonly measureBusy: () => number) {}

  sample(weight: number): void {
    this.samples = [...this.samples, { busy: this.measureBusy(), weight }].slice(-SAMPLES_KEPT);
  }

  /** The share of its time for which the process would be busy at this weight. */
  predict(weight: number): number {
    // The lowest of each, so that a spike refuses nobody and a match in its countdown counts as new.
    const busy = Math.min(...this.samples.map((each) => each.busy));
    const measured = Math.min(...this.samples.map((each) => each.weight));
    const cost = measured < MEASURABLE ? ASSUMED_COST : (MARGINAL_COST * busy) / measured;
    return busy + Math.max(0, weight - measured) * cost;
  }

  /** A `maxPercent` of 100 takes any weight. */
  allows(weight: number, maxPercent: number): boolean {
    return maxPercent === 100 || weight <= ALWAYS_ALLOWED || this.predict(weight) * 100 <= maxPercent;
  }
}
