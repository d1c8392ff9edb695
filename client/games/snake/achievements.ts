import t from '#text/snake';
import type { SnakeWorld } from '../../../shared/games/snake/world.ts';
import { forCount, forFinishing } from '../../kit/achievements.ts';

export const achievements = [
  forCount<SnakeWorld>('chain', t.achievements.chain, 20, (snake) => snake.bestChain),
  forCount<SnakeWorld>('near-misses', t.achievements.nearMisses, 25, (snake) => snake.nearMisses),
  forCount<SnakeWorld>('meals', t.achievements.meals, 100, (snake) => snake.meals),
  ...forFinishing<SnakeWorld>(t.achievements.finish),
];
