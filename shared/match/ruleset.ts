// A ruleset fixes everything that decides an outcome. A released one is never edited: a change takes a new number.
import type { Size } from '../core/maths.ts';
import { minutes, seconds } from '../core/units.ts';
import type { DeliveryRules } from './deliveries.ts';
import { DIFFICULTIES, type GameMode, LENGTHS, type SeatRange, type Settings, type WorldConfig } from './setup.ts';
import type { Stage } from './stage.ts';
import type { World } from './world.ts';

export interface Setting {
  choices: readonly string[];
  default: string;
}

/** A setting whose default is its first choice. */
export const setting = (...choices: string[]): Setting => ({ choices, default: choices[0] });

/** The numbers that formats play by. Times are in ticks. */
export interface Timings {
  /** The "3, 2, 1" before a match, a turn or a resumption. */
  countdown: number;
  /** A match is settled as it stands after this long. */
  timeLimit: number;
  turn: number;
  /** A finished turn stays on screen for this long, so that everyone sees how it ended. */
  turnOutro: number;
  /** How many rounds a standard match of turns has. */
  rounds: number;
  /** With more players than this it has one, as the wait would be too long. */
  maxSeatsForRounds: number;
}

/** A change to a heat, the same for every guest. Each part is given the usual one, and returns what to use instead. */
export interface Twist<W, T, E extends string> {
  tuning?(usual: T): T;
  start?(usual: readonly Stage<W, T, E>[]): readonly Stage<W, T, E>[];
  stages?(usual: readonly Stage<W, T, E>[]): readonly Stage<W, T, E>[];
}

/** A game's half of a mode. The format is the other half. */
export interface ModeRules<W, T, E extends string> {
  seats: SeatRange;
  /** Fill in a blank world, which already has its players and random state. */
  start: readonly Stage<W, T, E>[];
  /** One tick. */
  stages: readonly Stage<W, T, E>[];
  /** Run instead during "3, 2, 1", for a game that lets players get set. */
  countdown?: readonly Stage<W, T, E>[];
  /** Gives up on the current level. Only for games in which one can be impossible. */
  skip?: Stage<W, T, E>;
  /** The score that a co-op cup asks of a quick match, for each number of seats from the fewest. It decides no outcome. */
  pars?: readonly number[];
  /** Whether its stages honour `config.handicaps`. */
  handicaps?: boolean;
  /** For a heat: its attack and gift, and its twists by id. */
  deliveries?: DeliveryRules<W, T, E>;
  twists?: Record<string, Twist<W, T, E>>;
}

export interface Ruleset<W = World, T = unknown, E extends string = string> {
  /** In pixels, from the top left. Stages and views read it from `config.field`. */
  field: Size;
  settings: Record<string, Setting>;
  timings: Timings;
  /**
   * How many ticks a shared world waits for a late input. With any, late inputs are logged as such, and the stages must
   * keep a player who is `late` from harming the others.
   */
  window?: number;
  tuning(config: WorldConfig): T;
  modes: Partial<Record<GameMode, ModeRules<W, T, E>>>;
}

/** What rules 1 of every game has. Later rules spread these, and add or replace rows. */
export const SETTINGS_1: Record<string, Setting> = {
  length: { choices: LENGTHS, default: 'standard' },
  difficulty: { choices: DIFFICULTIES, default: 'normal' },
};

export const FIELD_1: Size = { width: 640, height: 480 };

/** Upright, for a phone. It is as high as the first, so what falls or rises takes as long. */
export const FIELD_3: Size = { width: 360, height: 480 };

export const TIMINGS_1: Timings = {
  countdown: seconds(3),
  timeLimit: minutes(60),
  turn: seconds(40),
  turnOutro: seconds(1.25),
  rounds: 3,
  maxSeatsForRounds: 4,
};

/** The `window` of rules 3 of every game. */
export const WINDOW_3 = seconds(1.5);

export const defaultSettings = ({ settings }: Pick<Ruleset, 'settings'>): Settings =>
  Object.fromEntries(Object.entries(settings).map(([name, each]) => [name, each.default])) as Settings;

/** The rows of a game's tuning that one mode replaces. */
export type ModeRows<T> = Partial<Record<GameMode, (config: WorldConfig, base: T) => Partial<T>>>;

export const withModeRows = <T>(base: T, rows: ModeRows<T>, config: WorldConfig): T => ({
  ...base,
  ...rows[config.mode]?.(config, base),
});

/** `stages` with some of them replaced, each by any number of others. This is how later rules build on earlier ones. */
export function replaceStages<S>(stages: readonly S[], ...swaps: [stage: S, ...replacements: S[]][]): S[] {
  if (swaps.some(([stage]) => !stages.includes(stage))) throw new Error('A stage to be replaced is not in the list');
  return stages.flatMap((stage) => swaps.find(([old]) => old === stage)?.slice(1) ?? [stage]);
}
