import { clamp } from '../../core/maths.ts';
import { CELLS, NONE, ringOf, SIDE } from './grid.ts';
import type { BoardMap } from './maps.ts';
import type { SnakeParams } from './stage.ts';
import type { Tuning } from './tuning.ts';
import type { SnakeWorld } from './world.ts';

export const mapOf = (world: SnakeWorld, { maps }: Tuning): BoardMap => maps[world.stage % maps.length];

/** The length of a snake that fills the board. */
export const roomOf = (world: SnakeWorld, tuning: Tuning): number => CELLS - mapOf(world, tuning).rocks.length;

/** The tick that a round's clocks show: they stop when it is settled. */
export const roundTickOf = (world: SnakeWorld, tick = world.tick): number => world.endedAt || tick;

/** How many of a versus board's outer rings have turned to wall by `tick`. */
export function closedRings(world: SnakeWorld, { tuning }: SnakeParams, tick = world.tick): number {
  if (!tuning.closes) return 0;
  return clamp(Math.floor((roundTickOf(world, tick) - world.deadline) / tuning.closeEvery) + 1, 0, SIDE / 2);
}

/** Whether a head cannot enter `cell` at `tick`, snakes aside. */
export const isWall = (world: SnakeWorld, params: SnakeParams, cell: number, tick = world.tick): boolean =>
  cell === NONE || mapOf(world, params.tuning).isRock[cell] || ringOf(cell) < closedRings(world, params, tick);
