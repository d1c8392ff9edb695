// What food is worth in rules 2: more when it comes quickly after the last, and more again in a long chain.
import { divide } from '../../core/maths.ts';
import type { Reward } from './apples.ts';
import { paceOf } from './board.ts';
import { addGrowth } from './body.ts';
import type { Tuning } from './tuning.ts';
import { PER_LEVEL, upgrades } from './upgrades.ts';
import { isAlive, type Snake, type SnakeWorld } from './world.ts';

/** How much has been eaten in a row, or 0 once the chain has lapsed. */
export const chainOf = (snake: Snake, time: number): number =>
  isAlive(snake) && time < snake.chainEndsAt ? snake.chain : 0;

const raised = (value: number, percent: number): number => divide(value * (100 + percent), 100);

export const chainTimeOf = (world: SnakeWorld, tuning: Tuning, snake: Snake): number =>
  raised(
    tuning.chainSteps * paceOf(world, tuning).stepTime,
    PER_LEVEL.chainPercent * upgrades.level(snake, 'patience'),
  );

export const multiplierOf = (chain: number, tuning: Tuning): number =>
  Math.min(tuning.maxMultiplier, 1 + Math.floor(chain / tuning.chainPerMultiplier));

export const chainedReward: Reward = (world, { tuning }, snake, points) => {
  const chainTime = chainTimeOf(world, tuning, snake);
  const before = chainOf(snake, world.tick);
  const speedBonus = before > 0 ? divide(points * Math.min(chainTime, snake.chainEndsAt - world.tick), chainTime) : 0;
  const headStart = PER_LEVEL.chainStart * upgrades.level(snake, 'crown');
  snake.chain = Math.max(before, headStart) + 1;
  snake.chainEndsAt = world.tick + chainTime;
  snake.bestChain = Math.max(snake.bestChain, snake.chain - headStart);
  snake.meals++;
  snake.nearMissReady = tuning.nearMissPoints > 0 || tuning.bonusGrowth > 0;
  if (snake.chain % tuning.chainPerMultiplier === 0) addGrowth(snake, tuning.bonusGrowth);
  const value = (points + speedBonus) * multiplierOf(snake.chain, tuning);
  return raised(value, PER_LEVEL.pointsPercent * upgrades.level(snake, 'spice'));
};
