import type { Shooter } from '../../../shared/games/shooter/world.ts';
import { forCount, forFinishing } from '../../kit/achievements.ts';

export const achievements = [
  forCount<Shooter>('bombs', 'Daredevil', 3, 'Graze bullets to charge a bomb. Set off #.', (ship) => ship.bombs),
  forCount<Shooter>('chain', 'Chain reaction', 30, 'Quick kills make a chain. Reach #.', (ship) => ship.bestChain),
  forCount<Shooter>(
    'saves',
    'Nobody left behind',
    1,
    "In co-op, touch a fallen friend's beacon.",
    (ship) => ship.saves,
  ),
  ...forFinishing<Shooter>('Into the sun', 'Beat the last boss'),
];
