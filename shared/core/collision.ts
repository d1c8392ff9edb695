import type { Point } from './maths.ts';

/** A rectangle by its centre and half its size. */
export interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

export const overlaps = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;

/**
 * Whether `mover` overlaps `target` anywhere on its way by (`dx`, `dy`), however fast it goes.
 * If both move, pass the mover's motion less the target's.
 */
export function sweeps(mover: Box, dx: number, dy: number, target: Box): boolean {
  const reachX = mover.halfWidth + target.halfWidth;
  const reachY = mover.halfHeight + target.halfHeight;
  // Measured from the middle of the path, and doubled to stay in whole numbers.
  const x = 2 * (target.x - mover.x) - dx;
  const y = 2 * (target.y - mover.y) - dy;
  if (Math.abs(x) >= 2 * reachX + Math.abs(dx) || Math.abs(y) >= 2 * reachY + Math.abs(dy)) return false;
  return dx === 0 || dy === 0 || Math.abs(x * dy - y * dx) < 2 * (reachX * Math.abs(dy) + reachY * Math.abs(dx));
}
