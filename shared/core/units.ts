export const TICK_RATE = 60;
/** Clients recover every tick from a patch only if it spans at most two. */
export const TICKS_PER_PATCH = 2;
export const TICK_MS = 1000 / TICK_RATE;

/** A duration in ticks. */
export const seconds = (count: number): number => Math.round(count * TICK_RATE);
export const minutes = (count: number): number => seconds(count * 60);
