/** Anything that carries a random state. A world is one; bots and tests keep their own. */
export interface Rng {
  random: number;
}

/** Scrambles 32 bits, so that neighbouring numbers give unrelated ones. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Dice for one purpose (`stream`) of one seed. Streams do not disturb each other. */
export const seededRng = (seed: number, stream = 0): Rng => ({ random: scramble(scramble(seed) + stream) });

/** A whole number from 0 to `sides` − 1. */
export function roll(from: Rng, sides: number): number {
  from.random = (from.random + 0x9e3779b9) >>> 0;
  return scramble(from.random) % sides;
}

/** A whole number from `low` to `high`, both included. */
export const between = (from: Rng, low: number, high: number): number => low + roll(from, high - low + 1);

export const chance = (from: Rng, percent: number): boolean => roll(from, 100) < percent;

export const pick = <T>(from: Rng, choices: readonly T[]): T => choices[roll(from, choices.length)];
