// Food is two bits a cell. Each number in `world.food` is a patch of 5×3 cells, so that eating is one look-up however
// much lies about, and the whole of it is quick to copy.
import { divide, type Point } from '../../../core/maths.ts';
import { scramble } from '../../../core/random.ts';
import { addGrowth } from '../body.ts';
import type { Snake, SnakeContext, SnakeStage, SnakeWorld } from '../world.ts';
import { areaOf, beatOf, COLUMNS, cellAt, placeFrom, ROWS, reachAt } from './board.ts';
import {
  APPLES_PER_GOLDEN,
  BITES,
  BITES_PER_SEGMENT,
  CELLS_PER_APPLE,
  CHAIN,
  MULTIPLIER,
  POINTS,
  REGROWS_EVERY,
} from './tuning.ts';

/** A scrap is what a crashed snake drops. */
export const Food = { none: 0, apple: 1, scrap: 2, golden: 3 } as const;

const PATCH = { columns: 5, rows: 3 };
const PATCHES_ACROSS = COLUMNS / PATCH.columns;

const patchOf = (x: number, y: number): number => divide(y, PATCH.rows) * PATCHES_ACROSS + divide(x, PATCH.columns);
const shiftOf = (x: number, y: number): number => 2 * ((y % PATCH.rows) * PATCH.columns + (x % PATCH.columns));

export const foodAt = ({ food }: SnakeWorld, x: number, y: number): number =>
  (food[patchOf(x, y)] >> shiftOf(x, y)) & 3;

export function setFood({ food }: SnakeWorld, x: number, y: number, kind: number): void {
  const [patch, shift] = [patchOf(x, y), shiftOf(x, y)];
  food[patch] = (food[patch] & ~(3 << shift)) | (kind << shift);
}

/** Visits the food in every patch that touches a rectangle, given by its middle and how far it reaches each way. */
export function forEachFood(
  { food }: SnakeWorld,
  middle: Point,
  reach: Point,
  visit: (x: number, y: number, kind: number) => void,
): void {
  const left = divide(Math.max(0, middle.x - reach.x), PATCH.columns);
  const right = divide(Math.min(COLUMNS - 1, middle.x + reach.x), PATCH.columns);
  const bottom = divide(Math.min(ROWS - 1, middle.y + reach.y), PATCH.rows);
  for (let row = divide(Math.max(0, middle.y - reach.y), PATCH.rows); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      for (let bits = food[row * PATCHES_ACROSS + column], at = 0; bits > 0; bits >>= 2, at++) {
        if ((bits & 3) === Food.none) continue;
        visit(column * PATCH.columns + (at % PATCH.columns), row * PATCH.rows + divide(at, PATCH.columns), bits & 3);
      }
    }
  }
}

/**
 * Tries `count` cells, and grows an apple in each whose patch is bare. The cells follow from the seed and the tick, and
 * not from the world's dice, so that a wrong guess about one snake moves no apple anywhere else.
 */
function sow(world: SnakeWorld, seed: number, count: number): void {
  const reach = reachAt(world, world.tick);
  const stream = scramble(scramble(seed) + world.tick);
  for (let index = 0; index < count; index++) {
    const bits = scramble(stream + index);
    const { x, y } = placeFrom(bits, reach, 1);
    if (world.food[patchOf(x, y)] > 0) continue;
    setFood(world, x, y, scramble(bits) % APPLES_PER_GOLDEN === 0 ? Food.golden : Food.apple);
  }
}

export const layFood: SnakeStage = (world, { config }) => {
  world.food = Array.from({ length: PATCHES_ACROSS * (ROWS / PATCH.rows) }, () => 0);
  sow(world, config.seed, divide(areaOf(world.reach), CELLS_PER_APPLE));
};

/** As much grows on a board that is closing as did on the whole of it. */
export const growFood: SnakeStage = (world, { config, tuning }) => {
  if (world.tick % beatOf(tuning) > 0) return;
  const dueBy = (tick: number): number => divide(areaOf(world.reach) * tick, REGROWS_EVERY);
  sow(world, config.seed, dueBy(world.tick) - dueBy(world.tick - beatOf(tuning)));
};

export const multiplierOf = ({ length }: Snake): number =>
  Math.min(MULTIPLIER.most, 1 + divide(length, MULTIPLIER.every));

/** Feeds a snake what lies under its head, and leaves that there for anyone else who arrives on the same tick. */
export function feed(world: SnakeWorld, { emit }: SnakeContext, player: number): void {
  const snake = world.players[player];
  const { x, y, meals } = snake;
  const kind = foodAt(world, x, y);
  if (kind === Food.none) return;
  const value = POINTS[kind] * multiplierOf(snake);
  snake.score += value;
  snake.meals += BITES[kind];
  addGrowth(snake, divide(snake.meals, BITES_PER_SEGMENT) - divide(meals, BITES_PER_SEGMENT));
  snake.chain = Math.min(CHAIN.most, value + (world.tick < snake.chainEndsAt ? snake.chain : 0));
  snake.chainEndsAt = world.tick + CHAIN.time;
  emit(kind === Food.golden ? 'feast' : 'eat', cellAt(x, y), { x, y, player, value, facts: { chain: snake.chain } });
}
