import { clamp } from '../../core/maths.ts';
import { type Rng, roll } from '../../core/random.ts';
import { covers } from './body.ts';
import { type Grid, NONE } from './grid.ts';
import { isHazard } from './hazards.ts';
import { type BoardMap, Tile } from './maps.ts';
import type { Pace, Tuning } from './tuning.ts';
import { ROCKS } from './tuning-3.ts';
import { isAlive, type Prize, PrizeKind, type SnakeParams, type SnakeWorld } from './world.ts';

export const mapOf = (world: Pick<SnakeWorld, 'stage'>, { maps }: Tuning): BoardMap => maps[world.stage % maps.length];

export const paceOf = (world: SnakeWorld, { paces }: Tuning): Pace => paces[Math.min(world.stage, paces.length - 1)];

/** The length of a snake that fills the board. */
export const roomOf = (world: SnakeWorld, tuning: Tuning): number =>
  tuning.grid.cells.length - mapOf(world, tuning).rocks.length;

/** The tick that a round's clocks show: they stop when it is settled. */
export const roundTickOf = (world: SnakeWorld, tick = world.tick): number => world.endedAt || tick;

/** How many of a versus board's outer rings have turned to wall by `tick`. */
export function closedRings(world: SnakeWorld, { tuning }: SnakeParams, tick = world.tick): number {
  if (!tuning.closes) return 0;
  return clamp(
    Math.floor((roundTickOf(world, tick) - world.deadline) / tuning.closeEvery) + 1,
    0,
    tuning.grid.side / 2,
  );
}

/** Whether no apple, prize or snake is in `cell`. */
export const isVacant = (world: SnakeWorld, grid: Grid, cell: number): boolean =>
  !world.apples.some((apple) => apple.cell === cell) &&
  !world.prizes.some((prize) => prize.cell === cell || prize.plate === cell) &&
  !world.players.some((snake) => isAlive(snake) && covers(snake, grid, cell));

/** Any cell that is free, or `NONE`. */
export function randomCell({ cells }: Grid, rng: Rng, isFree: (cell: number) => boolean): number {
  if (!cells.some(isFree)) return NONE;
  let cell = roll(rng, cells.length);
  while (!isFree(cell)) cell = roll(rng, cells.length);
  return cell;
}

export const isLocked = (world: SnakeWorld, map: BoardMap): boolean => map.gates.length > 0 && !world.unlocked;

const isSolidRock = ({ kind, grewAt, heldUntil }: Prize, tick: number): boolean =>
  kind === PrizeKind.rock && tick >= grewAt + ROCKS.fallTime && tick < heldUntil;

/** Whether a head cannot enter `cell` at `tick`, snakes aside. */
export function isWall(world: SnakeWorld, params: SnakeParams, cell: number, tick = world.tick): boolean {
  if (cell === NONE || params.tuning.grid.ringOf(cell) < closedRings(world, params, tick)) return true;
  if (world.prizes.some((prize) => prize.cell === cell && isSolidRock(prize, tick))) return true;
  const map = mapOf(world, params.tuning);
  const tile = map.tiles[cell];
  if (tile === Tile.floor || tick < world.solidAt) return false;
  return tile === Tile.rock || (tile === Tile.gate && !world.unlocked) || isHazard(map, cell, tick);
}

/** The cell that a step from `cell` starts in: a portal's twin, or else `cell` itself. */
export const exitOf = (world: SnakeWorld, tuning: Tuning, cell: number): number =>
  world.tick < world.solidAt ? cell : mapOf(world, tuning).exits[cell];

/** Where a step from `cell` leads, or `NONE` beyond an edge. */
export const cellAfter = (world: SnakeWorld, tuning: Tuning, cell: number, direction: number): number =>
  tuning.grid.neighbour(exitOf(world, tuning, cell), direction, tuning.wraps);
