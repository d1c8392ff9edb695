// Which wave is on, and how hard its aliens attack.
import { clamp, divide } from '../../core/maths.ts';
import { type Rng, seededRng } from '../../core/random.ts';
import { countPresent } from '../../match/world.ts';
import type { Tuning } from './tuning.ts';
import type { Wave } from './wave-list.ts';
import type { Invaders } from './world.ts';

const PURPOSES = ['bomb', 'refill', 'saucer', 'heading', 'dive', 'meteor', 'cargo'] as const;
/** Purposes share a seed in groups of this size, so that adding one changes no other's numbers. */
const PER_SEED = 4;

/**
 * Random numbers for the `nth` time that something happens. Unlike `world.random` they do not depend on earlier rolls,
 * so a browser predicts them whatever the other players do.
 */
export function rngFor(seed: number, purpose: (typeof PURPOSES)[number], nth: number): Rng {
  const index = PURPOSES.indexOf(purpose);
  return seededRng(seed + divide(index, PER_SEED), nth * PER_SEED + (index % PER_SEED));
}

export const waveOf = (stage: number, { waves }: Tuning): Wave => waves.list[stage % waves.list.length];

/** The attack is sized for the players who are still in the match. */
export const teamSizeOf = (world: Invaders, { teams }: Tuning): number => clamp(countPresent(world), 1, teams.length);

export const teamOf = (world: Invaders, tuning: Tuning): Tuning['teams'][number] =>
  tuning.teams[teamSizeOf(world, tuning) - 1];

/** How often the push has doubled in this round of versus. */
export const doublings = (world: Invaders, { versus }: Tuning): number =>
  divide(world.tick - world.began, versus.doubleEvery);

/** The speed of the march and the rate of bombs, in percent. */
export function pressureOf(world: Invaders, tuning: Tuning): number {
  const { opening, perWave, perDoubling } = tuning.pressure;
  return opening + world.stage * perWave + doublings(world, tuning) * perDoubling;
}
