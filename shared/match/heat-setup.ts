import type { Game } from './game.ts';
import { defaultSettingsFor } from './modes.ts';
import type { Setup } from './setup.ts';

export type HeatSetup = Setup & { duration: number };

export type HeatOptions = Pick<Setup, 'deliveries' | 'twist'>;

/** A heat has no settings to choose. `duration` includes its countdown. */
export function heatSetup(game: Game, rules: number, seed: number, duration: number, options?: HeatOptions): HeatSetup {
  const settings = defaultSettingsFor(game.rules[rules], 'heat');
  return { game: game.id, rules, mode: 'heat', seats: 1, settings, seed, duration, ...options };
}
