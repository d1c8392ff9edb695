// A snake is its head and the moves that led there. The moves are packed in a ring, so a step changes one number in
// it however long the snake is, and the tail follows without being touched.
import type { Point } from '../../core/collision.ts';
import { wrap } from '../../core/maths.ts';
import { cellAt, STEPS } from './grid.ts';
import type { Snake } from './world.ts';

/** A move is two bits of direction, and one for whether the snake grew on it. */
const MOVE_BITS = 3;
const DIRECTION = 0b011;
const GREW = 0b100;
const MOVES_PER_NUMBER = 10;
/** Enough for a snake that fills the board. */
const RING = 1000;

function moveAt(snake: Snake, age: number): number {
  const place = (snake.newest - age + RING) % RING;
  return snake.trail[Math.floor(place / MOVES_PER_NUMBER)] >> ((place % MOVES_PER_NUMBER) * MOVE_BITS);
}

function setNewest(snake: Snake, move: number): void {
  const index = Math.floor(snake.newest / MOVES_PER_NUMBER);
  const shift = (snake.newest % MOVES_PER_NUMBER) * MOVE_BITS;
  snake.trail[index] = ((snake.trail[index] ?? 0) & ~((DIRECTION | GREW) << shift)) | (move << shift);
}

/** The direction in which the snake entered the cell of this segment. The head is segment 0. */
const directionAt = (snake: Snake, segment: number): number => moveAt(snake, segment) & DIRECTION;
export const grewAt = (snake: Snake, segment: number): boolean => (moveAt(snake, segment) & GREW) !== 0;

export const headingOf = (snake: Snake): number => directionAt(snake, 0);
export const headOf = (snake: Snake): number => cellAt(snake.x, snake.y);

/** The columns and rows of the first `count` segments, unwrapped. One past the tail is the cell that it just left. */
export function spineOf(snake: Snake, count = snake.length): Point[] {
  const spine: Point[] = [];
  let { x, y } = snake;
  for (let segment = 0; segment < count; segment++) {
    spine.push({ x, y });
    const step = STEPS[directionAt(snake, segment)];
    x -= step.x;
    y -= step.y;
  }
  return spine;
}

/** Head first. */
export const cellsOf = (snake: Snake): number[] => spineOf(snake).map(({ x, y }) => cellAt(x, y));

export function advance(snake: Snake, direction: number): void {
  snake.x += STEPS[direction].x;
  snake.y += STEPS[direction].y;
  snake.newest = (snake.newest + 1) % RING;
  setNewest(snake, direction);
}

/** Keeps the cell that the tail has just left. */
export function grow(snake: Snake): void {
  snake.length++;
  setNewest(snake, headingOf(snake) | GREW);
}

/** Takes back the latest step. */
export function retreat(snake: Snake): void {
  if (grewAt(snake, 0)) snake.length--;
  const step = STEPS[headingOf(snake)];
  snake.x -= step.x;
  snake.y -= step.y;
  snake.newest = wrap(snake.newest - 1, RING);
}

/** Lays a snake out with its head at `head`, given the direction into each segment from the tail on. */
export function lay(snake: Snake, head: Point, directions: readonly number[]): void {
  snake.newest = RING - 1;
  for (const direction of directions) advance(snake, direction);
  Object.assign(snake, head, { length: directions.length, growth: 0 });
}
