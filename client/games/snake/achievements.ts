import type { SnakeWorld } from '../../../shared/games/snake/world.ts';
import { forCount, forFinishing } from '../../kit/achievements.ts';

export const achievements = [
  forCount<SnakeWorld>(
    'chain',
    'Feeding frenzy',
    20,
    'Eat quickly to make a chain. Reach #.',
    (snake) => snake.bestChain,
  ),
  forCount<SnakeWorld>(
    'near-misses',
    'Close shave',
    25,
    'Turn away at the last moment, # times.',
    (snake) => snake.nearMisses,
  ),
  forCount<SnakeWorld>('meals', 'Big appetite', 100, 'Eat # times in one match.', (snake) => snake.meals),
  ...forFinishing<SnakeWorld>('Grand tour', 'Clear every board'),
];
