// How a bot measures the board.
import { range } from '../../core/maths.ts';
import { CELLS, NONE, neighbour } from './grid.ts';

/** What a flood gives for a cell that it did not reach. */
const FAR = CELLS;

const exitsWhen = (wraps: boolean): number[][] =>
  range(CELLS).map((cell) => [0, 1, 2, 3].map((way) => neighbour(cell, way, wraps)).filter((next) => next !== NONE));
const EXITS = { walls: exitsWhen(false), wrap: exitsWhen(true) };

/**
 * Spreads from a cell until it has reached `most` cells or can go no further. Writes how many steps away each is
 * into `steps`, and returns how many it reached.
 */
export function flood(
  steps: Uint16Array,
  from: number,
  wraps: boolean,
  isOpen: (cell: number, stepsAway: number) => boolean,
  most = CELLS,
): number {
  const exits = wraps ? EXITS.wrap : EXITS.walls;
  const reached = [from];
  steps.fill(FAR);
  steps[from] = 0;
  for (const cell of reached) {
    if (reached.length >= most) return most;
    for (const next of exits[cell]) {
      if (steps[next] !== FAR || !isOpen(next, steps[cell] + 1)) continue;
      steps[next] = steps[cell] + 1;
      reached.push(next);
    }
  }
  return reached.length;
}
