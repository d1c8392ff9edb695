import { divide, range } from '../../core/maths.ts';
import { seededRng } from '../../core/random.ts';
import { earn } from '../../match/deliveries.ts';
import { blank } from '../../sync/shape.ts';
import { closedRings, isLocked, isVacant, mapOf, randomCell } from './board.ts';
import { addGrowth, grow, headAt, headOf } from './body.ts';
import { canFlee } from './fleeing.ts';
import { openGates } from './gates.ts';
import { NONE } from './grid.ts';
import { justMoved } from './moving.ts';
import { MAX_EARNED } from './tuning-3.ts';
import { teamLevel } from './upgrades.ts';
import {
  type Apple,
  AppleState,
  canEat,
  type Snake,
  type SnakeContext,
  type SnakeParams,
  type SnakeStage,
  type SnakeWorld,
} from './world.ts';

export const plainApple = (fields?: Partial<Apple>): Apple => blank(AppleState, { cell: NONE, owner: NONE, ...fields });

/** A match's apples, not yet on the board: the shared ones, each player's own, the golden one, and any key. */
export function createApples({ config, tuning }: SnakeParams): Apple[] {
  return [
    ...range(tuning.sharedApples).map(() => ({})),
    ...range(tuning.ownApples ? config.players : 0).map((owner) => ({ owner })),
    { golden: true },
    ...(tuning.maps.some(({ gates }) => gates.length > 0) ? [{ key: true }] : []),
  ].map(plainApple);
}

/**
 * Puts an apple on any free cell, if there is one. Each apple has its own random stream, so a prediction shows the
 * next one in the right place whatever the other players have eaten meanwhile.
 */
function plant(world: SnakeWorld, params: SnakeParams, apple: Apple, slot: number): void {
  const { tuning } = params;
  const closedSoon = closedRings(world, params, world.tick + tuning.closeEvery);
  if (closedSoon === tuning.grid.side / 2) return;
  const { isSoil } = mapOf(world, tuning);
  const isFree = (cell: number): boolean =>
    isSoil[cell] && tuning.grid.ringOf(cell) >= closedSoon && isVacant(world, tuning.grid, cell);
  const rng = seededRng(params.config.seed, apple.crop * world.apples.length + slot);
  const cell = randomCell(tuning.grid, rng, isFree);
  if (cell !== NONE) Object.assign(apple, { cell, crop: apple.crop + 1, grewAt: world.tick, hops: 0 });
}

/** Clears apples that have faded or that nobody can reach, and replaces those that are missing. */
export const growApples: SnakeStage = (world, context) => {
  const { tuning, emit } = context;
  if (world.endedAt > 0) return;
  const map = mapOf(world, tuning);
  const closed = closedRings(world, context);
  const goldenEvery = divide(tuning.goldenEvery, 1 + teamLevel(world, 'gold'));
  const goldenIsDue = world.tick > world.beganAt && (world.tick - world.beganAt) % goldenEvery === 0;
  world.apples.forEach((apple, slot) => {
    const unwanted = apple.key ? !isLocked(world, map) : apple.owner !== NONE && world.players[apple.owner].gone;
    const faded = apple.golden && world.tick >= apple.grewAt + tuning.goldenLife;
    const buried =
      apple.cell !== NONE && (!map.isSoil[apple.cell] || (closed > 0 && tuning.grid.ringOf(apple.cell) < closed));
    if (unwanted || faded || buried) apple.cell = NONE;
    if (apple.cell !== NONE || unwanted || (apple.golden && !goldenIsDue)) return;
    plant(world, context, apple, slot);
    if (apple.golden && apple.cell !== NONE) emit('golden', slot, tuning.grid.centres[apple.cell]);
  });
};

export const hasGem = (world: SnakeWorld, index: number): boolean => (world.gemsTaken & (1 << index)) === 0;

/** What a snake scores for food that is worth `points`. */
export type Reward = (world: SnakeWorld, params: SnakeParams, snake: Snake, points: number) => number;

interface Meal {
  event: 'eat' | 'feast' | 'key' | 'gem' | 'treat';
  points: number;
  growth: number;
}

function mealOf(world: SnakeWorld, { tuning }: SnakeParams, apple: Apple): Meal {
  if (apple.golden) return { event: 'feast', points: tuning.goldenPoints, growth: tuning.goldenGrowth };
  if (apple.key) return { event: 'key', points: 2 * tuning.applePoints, growth: 1 };
  return { event: 'eat', points: (canFlee(world, tuning, apple) ? 2 : 1) * tuning.applePoints, growth: 1 };
}

export function feed(world: SnakeWorld, context: SnakeContext, player: number, meal: Meal, reward: Reward): void {
  const { tuning, emit } = context;
  const snake = world.players[player];
  const value = reward(world, context, snake, meal.points);
  snake.score += value;
  addGrowth(snake, meal.growth);
  world.eaten++;
  earn(world, context, Math.min(MAX_EARNED, 1 + divide(snake.chain, tuning.chainPerMultiplier)));
  if (tuning.starves) world.deadline = world.tick + tuning.clock;
  if (meal.event === 'feast') world.deadline += tuning.goldenTime;
  const facts = { chain: snake.chain, length: snake.length };
  emit(meal.event, headOf(snake, tuning.grid), { ...headAt(snake, tuning.grid), player, value, facts });
  if (meal.event === 'key') openGates(world, context);
}

/** Snakes that reach one piece of food together all eat it, so seat order decides nothing. */
export const eatFor =
  (reward: Reward): SnakeStage =>
  (world, context) => {
    const { tuning } = context;
    if (world.endedAt > 0) return;
    const eaten: Apple[] = [];
    let gemsTaken = world.gemsTaken;
    world.players.forEach((snake, player) => {
      if (!justMoved(snake, world, tuning)) return;
      const head = headOf(snake, tuning.grid);
      const apple = world.apples.find((each) => each.cell === head && canEat(each, player));
      const gem = mapOf(world, tuning).gems.indexOf(head);
      if (apple) {
        feed(world, context, player, mealOf(world, context, apple), reward);
        eaten.push(apple);
      } else if (gem >= 0 && hasGem(world, gem) && world.tick >= world.solidAt) {
        feed(world, context, player, { event: 'gem', points: tuning.gemPoints, growth: 1 }, reward);
        gemsTaken = (gemsTaken | (1 << gem)) >>> 0;
      }
      if (snake.growth === 0) return;
      snake.growth--;
      grow(snake);
    });
    for (const apple of eaten) apple.cell = NONE;
    world.gemsTaken = gemsTaken;
  };

export const eatApples = eatFor((_world, _params, _snake, points) => points);
