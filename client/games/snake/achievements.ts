import type { SnakeWorld } from '../../../shared/games/snake/world.ts';
import { forCount, forFinishing } from '../../kit/achievements.ts';

export const achievements = [
  forCount<SnakeWorld>(
    'chain',
    'Feeding frenzy',
    10,
    'Eat quickly to make a chain. Reach #.',
    (snake) => snake.bestChain,
  ),
  forCount<SnakeWorld>(
    'near-misses',
    'Close shave',
    5,
    'Turn away at the last moment, # times.',
    (snake) => snake.nearMisses,
  ),
  forCount<SnakeWorld>('meals', 'Big appetite', 50, 'Eat # times in one match.', (snake) => snake.meals),
  ...forFinishing<SnakeWorld>('Grand tour', 'Clear every board'),
];
