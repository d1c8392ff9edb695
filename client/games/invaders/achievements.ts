import type { Invaders } from '../../../shared/games/invaders/world.ts';
import { forCount, forFinishing } from '../../kit/achievements.ts';

export const achievements = [
  forCount<Invaders>(
    'weapons',
    'Armourer',
    12,
    'Shoot one colour in a row to drop a weapon. Catch #.',
    (ship) => ship.weaponsCaught,
  ),
  forCount<Invaders>('chain', 'Unbroken', 60, 'Quick hits make a chain. Reach #.', (ship, world) =>
    Math.max(ship.bestChain, world.bestChain),
  ),
  forCount<Invaders>('saves', 'Wingmate', 2, 'In co-op, shoot # bombs just above a teammate.', (ship) => ship.saves),
  ...forFinishing<Invaders>('Earth is safe', 'Clear every wave'),
];
