import t from '#text/invaders';
import type { Invaders } from '../../../shared/games/invaders/world.ts';
import { forCount, forFinishing } from '../../kit/achievements.ts';

export const achievements = [
  forCount<Invaders>('weapons', t.achievements.weapons, 12, (ship) => ship.weaponsCaught),
  forCount<Invaders>('chain', t.achievements.chain, 60, (ship, world) => Math.max(ship.bestChain, world.bestChain)),
  forCount<Invaders>('saves', t.achievements.saves, 2, (ship) => ship.saves),
  ...forFinishing<Invaders>(t.achievements.finish),
];
