// A snake is its head and the moves that led there. The moves are packed in a ring, so a step changes one number in
// it however long the snake is, and the tail follows without being touched.
import { type Point, wrap } from '../../core/maths.ts';
import { type Grid, NONE, STEPS } from './grid.ts';
import type { Jump, Snake } from './world.ts';

/** A move is two bits of direction, and one for whether the snake grew on it. */
const MOVE_BITS = 3;
const DIRECTION = 0b011;
const GREW = 0b100;
const MOVES_PER_NUMBER = 10;
/** The longest that a snake can be, which is enough to fill 30×30. */
const RING = 1000;
/** What the `growth` field can hold. */
const MAX_GROWTH = 255;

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
export const directionAt = (snake: Snake, segment: number): number => moveAt(snake, segment) & DIRECTION;
export const grewAt = (snake: Snake, segment: number): boolean => (moveAt(snake, segment) & GREW) !== 0;

export const headingOf = (snake: Snake): number => directionAt(snake, 0);
export const headOf = (snake: Snake, grid: Grid): number => grid.cellAt(snake.x, snake.y);
/** The field position of the head's cell. */
export const headAt = (snake: Snake, grid: Grid): Point => grid.centres[headOf(snake, grid)];

/** The direction of the next step. */
export const wayOf = (snake: Snake): number => (snake.turn === NONE ? headingOf(snake) : snake.turn);

/** The ways that a snake can go next: straight on, right and left. */
export const waysOf = (snake: Snake): number[] => [0, 1, 3].map((quarters) => (headingOf(snake) + quarters) % 4);

/** The segment that is just past this jump's portal. */
export const segmentOf = (snake: Snake, { place }: Jump): number => (snake.newest - place + RING) % RING;

/** The first `count` segments as one unbroken line, ignoring edges and portals. One past the tail is where it was. */
export function spineOf(snake: Snake, count: number): Point[] {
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

/**
 * Walks the first `count` segments until one is in the cell `wanted`, and adds their cells to `cells`. This is most
 * of the cost of a tick, so it reads the ring directly.
 */
function walk(snake: Snake, grid: Grid, count: number, wanted: number, cells?: number[]): boolean {
  const { trail, jumps } = snake;
  const { cameFrom } = grid;
  let cell = headOf(snake, grid);
  let index = Math.floor(snake.newest / MOVES_PER_NUMBER);
  let move = snake.newest % MOVES_PER_NUMBER;
  let jump = jumps.length - 1;
  for (let segment = 0; segment < count; segment++) {
    if (cell === wanted) return true;
    cells?.push(cell);
    cell = cameFrom[4 * cell + ((trail[index] >> (move * MOVE_BITS)) & DIRECTION)];
    if (jump >= 0 && jumps[jump].place === index * MOVES_PER_NUMBER + move) {
      cell = grid.cellAt(grid.columnOf(cell) - jumps[jump].dx, grid.rowOf(cell) - jumps[jump].dy);
      jump--;
    }
    if (--move >= 0) continue;
    move = MOVES_PER_NUMBER - 1;
    index = (index || RING / MOVES_PER_NUMBER) - 1;
  }
  return false;
}

/** Head first. */
export function cellsOf(snake: Snake, grid: Grid): number[] {
  const cells: number[] = [];
  walk(snake, grid, snake.length, NONE, cells);
  return cells;
}

/** Whether any of the first `count` segments is in `cell`. */
export const covers = (snake: Snake, grid: Grid, cell: number, count = snake.length): boolean =>
  walk(snake, grid, count, cell);

/** Moves the head to a portal's twin, for the step that follows to start from. */
export function jumpTo(snake: Snake, grid: Grid, cell: number): void {
  const head = headOf(snake, grid);
  const [dx, dy] = [grid.columnOf(cell) - grid.columnOf(head), grid.rowOf(cell) - grid.rowOf(head)];
  snake.jumps.push({ place: (snake.newest + 1) % RING, dx, dy });
  snake.x += dx;
  snake.y += dy;
}

export function addGrowth(snake: Snake, segments: number): void {
  snake.growth = Math.min(MAX_GROWTH, snake.growth + segments);
}

export function advance(snake: Snake, direction: number): void {
  snake.x += STEPS[direction].x;
  snake.y += STEPS[direction].y;
  snake.newest = (snake.newest + 1) % RING;
  setNewest(snake, direction);
  if (snake.jumps.length > 0 && segmentOf(snake, snake.jumps[0]) > snake.length) snake.jumps.shift();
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
  const jump = snake.jumps.at(-1);
  if (jump?.place === snake.newest) {
    snake.x -= jump.dx;
    snake.y -= jump.dy;
    snake.jumps.pop();
  }
  snake.newest = wrap(snake.newest - 1, RING);
}

/** Lays a snake out with its head at `head`, given the direction into each segment from the tail on. */
export function lay(snake: Snake, head: Point, directions: readonly number[]): void {
  snake.newest = RING - 1;
  snake.jumps = [];
  for (const direction of directions) advance(snake, direction);
  Object.assign(snake, head, { length: directions.length, growth: 0 });
}
