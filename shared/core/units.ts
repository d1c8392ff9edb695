export const TICK_RATE = 60;
/** The server runs this many ticks at a time, and patches no oftener. */
export const TICKS_PER_PATCH = 2;
export const TICK_MS = 1000 / TICK_RATE;

/** A duration in ticks. */
export const seconds = (count: number): number => Math.round(count * TICK_RATE);
export const minutes = (count: number): number => seconds(count * 60);

/** Ticks as a countdown shows them: in whole seconds, rounded up, and never below 0. */
export const toSeconds = (ticks = 0): number => Math.max(0, Math.ceil(ticks / TICK_RATE));
