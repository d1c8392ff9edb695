import type { Breakout } from '../../../shared/games/breakout/world.ts';
import { forCount, forFinishing } from '../../kit/achievements.ts';

export const achievements = [
  forCount<Breakout>(
    'chain',
    'On fire',
    60,
    'Break # bricks without letting a ball past.',
    (_, world) => world.bestChain,
  ),
  forCount<Breakout>('bricks', 'Demolition', 200, 'Break # bricks in one match.', (paddle) => paddle.broken),
  forCount<Breakout>('saves', 'Safe hands', 15, "Return another player's ball # times.", (paddle) => paddle.saves),
  ...forFinishing<Breakout>('Last brick', 'Bring down every wall'),
];
