import { range } from '../../core/maths.ts';
import { roll, seededRng } from '../../core/random.ts';
import { isWall } from './board.ts';
import { cellsOf, grow, headOf } from './body.ts';
import { CELLS, centreOf, NONE } from './grid.ts';
import { justMoved } from './moving.ts';
import type { SnakeContext, SnakeParams, SnakeStage } from './stage.ts';
import { type Apple, canEat, isAlive, type SnakeWorld } from './world.ts';

const EVERY_CELL = range(CELLS);

/** A match's apples, not yet on the board: the shared ones, in co-op one of each colour, and the golden one. */
export function createApples({ config, tuning }: SnakeParams): Apple[] {
  const apple = (owner: number, golden = false): Apple => ({ cell: NONE, owner, golden, crop: 0, grewAt: 0 });
  const owners = tuning.ownApples ? range(config.players) : [];
  return [...range(tuning.sharedApples).map(() => apple(NONE)), ...owners.map((at) => apple(at)), apple(NONE, true)];
}

/**
 * Puts an apple on any free cell, if there is one. Each apple has its own random stream, so a prediction shows the next
 * one in the right place whatever the other players have eaten meanwhile.
 */
function plant(world: SnakeWorld, params: SnakeParams, apple: Apple, slot: number): void {
  const taken = new Set([...world.players.filter(isAlive).flatMap(cellsOf), ...world.apples.map(({ cell }) => cell)]);
  const soon = world.tick + params.tuning.closeEvery;
  const isFree = (cell: number): boolean => !taken.has(cell) && !isWall(world, params, cell, soon);
  if (!EVERY_CELL.some(isFree)) return;
  const rng = seededRng(params.config.seed, apple.crop * world.apples.length + slot);
  do apple.cell = roll(rng, CELLS);
  while (!isFree(apple.cell));
  apple.crop++;
  apple.grewAt = world.tick;
}

/** Clears apples that have faded or that nobody can reach, and replaces those that are missing. */
export const growApples: SnakeStage = (world, context) => {
  const { tuning, emit } = context;
  if (world.endedAt > 0) return;
  const goldenIsDue = world.tick > world.beganAt && (world.tick - world.beganAt) % tuning.goldenEvery === 0;
  world.apples.forEach((apple, slot) => {
    const orphaned = apple.owner !== NONE && world.players[apple.owner].gone;
    const faded = apple.golden && world.tick >= apple.grewAt + tuning.goldenLife;
    if (orphaned || faded || isWall(world, context, apple.cell)) apple.cell = NONE;
    if (apple.cell !== NONE || orphaned || (apple.golden && !goldenIsDue)) return;
    plant(world, context, apple, slot);
    if (apple.golden && apple.cell !== NONE) emit('golden', slot, centreOf(apple.cell));
  });
};

function feed(world: SnakeWorld, { tuning, emit }: SnakeContext, player: number, apple: Apple): void {
  const snake = world.players[player];
  const points = apple.golden ? tuning.goldenPoints : tuning.applePoints;
  snake.score += points;
  snake.growth += apple.golden ? tuning.goldenGrowth : 1;
  world.eaten++;
  if (tuning.starves) world.deadline = world.tick + tuning.clock;
  if (apple.golden) world.deadline += tuning.goldenTime;
  emit(apple.golden ? 'feast' : 'eat', apple.cell, { ...centreOf(apple.cell), player, value: points });
}

/** Snakes that reach one apple together all eat it, so seat order decides nothing. */
export const eatApples: SnakeStage = (world, context) => {
  if (world.endedAt > 0) return;
  const eaten: Apple[] = [];
  world.players.forEach((snake, player) => {
    if (!justMoved(snake, world, context.tuning)) return;
    const head = headOf(snake);
    const apple = world.apples.find((each) => each.cell === head && canEat(each, player));
    if (apple) {
      feed(world, context, player, apple);
      eaten.push(apple);
    }
    if (snake.growth === 0) return;
    snake.growth--;
    grow(snake);
  });
  for (const apple of eaten) apple.cell = NONE;
};
