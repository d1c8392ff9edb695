// Integer maths. Engines may round Math.sin and its kin differently, and one wrong bit parts two simulations for good.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** Rounds toward zero, so that left mirrors right. */
export const divide = (value: number, by: number): number => Math.trunc(value / by) || 0;

/** The remainder that is never negative. */
export const wrap = (value: number, size: number): number => ((value % size) + size) % size;

/** Where something that would reach `value` ends up, if it bounces between `low` and `high`. */
export function bounce(value: number, low: number, high: number): number {
  const span = high - low;
  return span > 0 ? high - Math.abs(wrap(value - low, 2 * span) - span) : low;
}

/** Moves toward `target` by at most `step`. */
export const approach = (value: number, target: number, step: number): number =>
  value + clamp(target - value, -step, step);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** 0, 1, … `count` − 1. */
export function range(count: number): number[] {
  // Rules call this on every tick, and Array.from is many times slower.
  const numbers = [];
  for (let next = 0; next < count; next++) numbers.push(next);
  return numbers;
}

/** The length of a vector, rounded down. A square root is exactly rounded in every engine. */
export const magnitude = (x: number, y: number): number => Math.floor(Math.sqrt(x * x + y * y));

/** `scale` × the sine of whole `degrees`, within 0.2% (Bhaskara's approximation). */
export function sine(degrees: number, scale: number): number {
  const turn = wrap(degrees, 360);
  const half = turn % 180;
  const arch = half * (180 - half);
  return divide((turn < 180 ? 4 : -4) * arch * scale, 40500 - arch);
}

export const cosine = (degrees: number, scale: number): number => sine(degrees + 90, scale);
