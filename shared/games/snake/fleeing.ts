// Apples that hop away from a snake at its own speed, until they are tired.
import { isVacant, mapOf, paceOf } from './board.ts';
import { headOf } from './body.ts';
import { NONE } from './grid.ts';
import type { Tuning } from './tuning.ts';
import { type Apple, isAlive, type SnakeStage, type SnakeWorld } from './world.ts';

/** An apple flees from a head that is this many steps away. Any nearer, and it is too late. */
const SCARED = { nearest: 2, farthest: 4 };
export const MAX_HOPS = 4;

export const canFlee = (world: SnakeWorld, tuning: Tuning, apple: Apple): boolean =>
  mapOf(world, tuning).applesFlee && apple.owner === NONE && !apple.golden && !apple.key;

export type Runner = Pick<Apple, 'cell' | 'hops' | 'way' | 'hoppedAt'>;

/** How far the nearest head is. */
export const stepsFromHeads = ({ players }: SnakeWorld, { grid, wraps }: Tuning, cell: number): number =>
  Math.min(...players.filter(isAlive).map((snake) => grid.distance(headOf(snake, grid), cell, wraps)));

/** Returns whether there was a way. It goes straight on if it can, so that its path can be read. */
export function hopAway(world: SnakeWorld, tuning: Tuning, runner: Runner, bareRings = 0): boolean {
  const { grid } = tuning;
  const { isSoil } = mapOf(world, tuning);
  const away = stepsFromHeads(world, tuning, runner.cell);
  for (const quarters of [0, 1, 3, 2]) {
    const way = (runner.way + quarters) % 4;
    const cell = grid.neighbour(runner.cell, way, false);
    if (cell === NONE || !isSoil[cell] || grid.ringOf(cell) < bareRings || !isVacant(world, grid, cell)) continue;
    if (stepsFromHeads(world, tuning, cell) <= away) continue;
    Object.assign(runner, { cell, way, hops: runner.hops + 1, hoppedAt: world.tick });
    return true;
  }
  return false;
}

export const fleeApples: SnakeStage = (world, { tuning, emit }) => {
  if (!mapOf(world, tuning).applesFlee || world.endedAt > 0 || world.tick % paceOf(world, tuning).stepTime !== 0)
    return;
  world.apples.forEach((apple, slot) => {
    if (apple.cell === NONE || apple.hops >= MAX_HOPS || !canFlee(world, tuning, apple)) return;
    const away = stepsFromHeads(world, tuning, apple.cell);
    if (away < SCARED.nearest || away > SCARED.farthest || !hopAway(world, tuning, apple)) return;
    emit('hop', slot, { ...tuning.grid.centres[apple.cell], value: apple.hops });
  });
};
