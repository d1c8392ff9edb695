import t from '#text/breakout';
import type { Breakout } from '../../../shared/games/breakout/world.ts';
import { forCount, forFinishing } from '../../kit/achievements.ts';

export const achievements = [
  forCount<Breakout>('chain', t.achievements.chain, 60, (_, world) => world.bestChain),
  forCount<Breakout>('bricks', t.achievements.bricks, 200, (paddle) => paddle.broken),
  forCount<Breakout>('saves', t.achievements.saves, 15, (paddle) => paddle.saves),
  ...forFinishing<Breakout>(t.achievements.finish),
];
