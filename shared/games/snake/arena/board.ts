// The arena's board is a rectangle around one middle, so that it can open and close without moving anything on it.
import { clamp, divide, type Point } from '../../../core/maths.ts';
import { directionAt } from '../body.ts';
import { STEPS } from '../grid.ts';
import type { Tuning } from '../tuning.ts';
import { Phase, type Snake, type SnakeWorld } from '../world.ts';
import { AREA, CLOSING } from './tuning.ts';

/** The board for 200, with its walls. */
export const COLUMNS = 225;
export const ROWS = 153;
export const MIDDLE: Point = { x: 112, y: 75 };

export const cellAt = (x: number, y: number): number => y * COLUMNS + x;

/** Snakes move only on beats: a sprinter on each, and the others on every second. */
export const beatOf = ({ stepTime }: Tuning): number => stepTime / 2;

/** A board reaches `reach` rows above and below its middle, and this many columns to each side. */
export const acrossOf = (reach: number): number => divide(3 * reach, 2);

export const areaOf = (reach: number): number => (2 * acrossOf(reach) + 1) * (2 * reach + 1);

export const reachFor = (snakes: number): number => Math.floor(Math.sqrt((AREA.base + AREA.perSnake * snakes) / 6));

/** How many rows the walls have closed in by at `tick`, as a fraction. */
export function closingAt({ reach, deadline }: SnakeWorld, tick: number): number {
  const closed = clamp(tick - deadline + CLOSING.time, 0, CLOSING.time);
  return (reach * (100 - CLOSING.leaves) * closed) / (100 * CLOSING.time);
}

export const reachAt = (world: SnakeWorld, tick: number): number => world.reach - Math.ceil(closingAt(world, tick));

/** How many steps it is from a cell to the board. 0 on it. */
export const stepsOutside = (reach: number, x: number, y: number): number =>
  Math.max(0, Math.abs(x - MIDDLE.x) - acrossOf(reach)) + Math.max(0, Math.abs(y - MIDDLE.y) - reach);

/** Whether a step from `from` meets a wall. A snake that the walls have passed over may still make for the board. */
export function meetsWall(reach: number, from: Point, way: number): boolean {
  const outside = stepsOutside(reach, from.x + STEPS[way].x, from.y + STEPS[way].y);
  return outside > 0 && outside >= stepsOutside(reach, from.x, from.y);
}

/** A place at least `margin` cells inside the walls, from any 32 bits. */
export function placeFrom(bits: number, reach: number, margin = 0): Point {
  const [across, down] = [acrossOf(reach) - margin, reach - margin];
  return {
    x: MIDDLE.x - across + ((bits & 0xffff) % (2 * across + 1)),
    y: MIDDLE.y - down + ((bits >>> 16) % (2 * down + 1)),
  };
}

/** Whether a snake is on the board. One that has just joined has no length yet. */
export const isOnBoard = (snake: Snake): boolean => !snake.gone && snake.phase !== Phase.dead && snake.length > 0;

/** Whether it can crash, and be crashed into: it is neither newly back nor ghostly. */
export const isSolid = (snake: Snake, tick: number): boolean =>
  snake.phase === Phase.moving && !snake.gone && snake.late === 0 && tick >= snake.safeUntil;

const BACK = STEPS.map(({ x, y }) => -cellAt(x, y));

/** The cell of the segment after this one, which is in `cell`. */
export const cellBehind = (snake: Snake, segment: number, cell: number): number =>
  cell + BACK[directionAt(snake, segment)];
