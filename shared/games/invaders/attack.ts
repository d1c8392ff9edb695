// How hard the aliens press, and their timetable.
import { divide } from '../../core/maths.ts';
import { type Rng, seededRng } from '../../core/random.ts';
import type { WorldParams } from '../../match/stage.ts';
import type { Tuning } from './tuning.ts';
import type { Invaders } from './world.ts';

const PURPOSES = ['bomb', 'refill', 'saucer', 'heading'] as const;

/**
 * Dice for the `nth` time that something happens. Unlike `world.random` they do not depend on what was rolled before,
 * so a browser foresees them whatever the other players do.
 */
export const luck = (seed: number, purpose: (typeof PURPOSES)[number], nth: number): Rng =>
  seededRng(seed, nth * PURPOSES.length + PURPOSES.indexOf(purpose));

export const waveOf = (stage: number, { waves }: Tuning) => waves.list[stage % waves.list.length];

/** The attack is sized for those still there. In versus each side faces a lone player's. */
export function teamOf(world: Invaders, { config, tuning }: WorldParams<Tuning>) {
  const present = world.players.reduce((count, ship) => count + (ship.gone ? 0 : 1), 0);
  return tuning.teams[config.mode === 'coop' ? Math.max(present, 1) - 1 : 0];
}

/** How often the push has doubled in this round of versus. */
export const doublings = (world: Invaders, { versus }: Tuning): number =>
  divide(world.tick - world.began, versus.doubleEvery);

/** Percent of the first wave's strength. It rises with each wave, or in versus with time. */
export const pressureOf = (world: Invaders, { config, tuning }: WorldParams<Tuning>): number =>
  config.mode === 'versus'
    ? tuning.versus.opening + doublings(world, tuning) * tuning.versus.quickening
    : 100 + world.stage * tuning.waves.quickening;
