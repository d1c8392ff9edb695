import t from '#text/shooter';
import type { Shooter } from '../../../shared/games/shooter/world.ts';
import { forCount, forFinishing } from '../../kit/achievements.ts';

export const achievements = [
  forCount<Shooter>('bombs', t.achievements.bombs, 3, (ship) => ship.bombs),
  forCount<Shooter>('chain', t.achievements.chain, 30, (ship) => ship.bestChain),
  forCount<Shooter>('saves', t.achievements.saves, 1, (ship) => ship.saves),
  ...forFinishing<Shooter>(t.achievements.finish),
];
