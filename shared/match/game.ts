import type { Point } from '../core/collision.ts';
import type { Input } from '../core/input.ts';
import type { Rng } from '../core/random.ts';
import type { Shape } from '../sync/shape.ts';
import { type Level, type LevelSet, type Levels, MAX_SEATS, MODES, type Mode, type Settings } from './setup.ts';
import type { World } from './world.ts';

/** A setup as a game sees it. `turns` is the platform's: each player gets an endless solo world. */
export interface WorldConfig {
  mode: Exclude<Mode, 'turns'>;
  /** True for one player's world in `turns`, where a turn ends when `world.lives` falls. */
  inTurns: boolean;
  players: number;
  settings: Settings;
  seed: number;
  levels?: Levels;
}

/** Something that happened, for the view to show and sound. */
export interface GameEvent extends Point {
  kind: string;
  /** What it happened to, such as brick 37. Never a counter or a tick: a rollback would renumber those. */
  subject: number;
  /** Whose it is, or −1. */
  player: number;
  /** Points won, a kind of capsule, or whatever else the view needs. */
  value: number;
}

export type Emit = (kind: string, subject: number, detail?: Partial<Omit<GameEvent, 'kind' | 'subject'>>) => void;

/** What stays the same throughout a match. */
export interface WorldParams<T = unknown> {
  config: WorldConfig;
  tuning: T;
}

/** What a stage is given beside the world. */
export interface Context<T = unknown> extends WorldParams<T> {
  emit: Emit;
  /**
   * The player whose browser is running ahead of the server, or −1 in the true simulation. Everyone else's input is
   * then a guess, so a stage should hold back what must never be taken back, such as a death.
   */
  predictingFor: number;
}

/** One part of a tick. Declared as a method, so that any game fits in a list of games. */
export type Stage<W, T = unknown> = { run(world: W, context: Context<T>): void }['run'];

/** A thing that moves at a player's whim. Feeds glide it between ticks and ease its corrections. In field pixels. */
export interface Body extends Point {
  id: number;
}

/** 0 is the weakest of three. */
export type Skill = 0 | 1 | 2;

/** What a bot knows on one tick: like a person, its own hand now, and the rest of the field a moment ago. */
export interface Observation<W extends World> {
  /** The world one reaction time ago. */
  seen: W;
  me: W['players'][number];
  /** The game's clock now. */
  tick: number;
}

export interface BotOptions<T> extends WorldParams<T> {
  player: number;
  skill: Skill;
  rng: Rng;
}

export type Bot<W extends World> = { decide(sight: Observation<W>): Input }['decide'];

export interface SeatRange {
  minSeats: number;
  maxSeats: number;
}

export const seats = (minSeats: number, maxSeats = minSeats): SeatRange => ({ minSeats, maxSeats });

/** Why a level set cannot be read. The message gives the line and the cause. */
export class LevelError extends Error {}

export interface LevelFormat {
  /** Throws a LevelError. */
  read(bytes: Uint8Array): LevelSet;
  /** A file that `read` turns back into these levels. */
  write(levels: readonly Level[]): string;
  /** Whether `read` could have produced this level. */
  accepts(level: Level): boolean;
}

export interface Ruleset<W, T> {
  tuning(config: WorldConfig): T;
  stages: readonly Stage<W, T>[];
  /** Runs instead of the stages during "3, 2, 1", for a game that lets players get set. */
  duringCountdown?: Stage<W, T>;
}

export interface Game<W extends World = World, T = unknown> {
  id: string;
  title: string;
  /** Any game with `solo` also gets `turns`. */
  modes: Partial<Record<WorldConfig['mode'], SeatRange>>;
  /** The game's own settings and their choices, the default first. */
  settings?: Record<string, readonly string[]>;
  state: Shape;
  /** By rules number. New matches take the highest; the others stay for old replays. */
  rules: Record<number, Ruleset<W, T>>;
  /** Fills in a blank world, which already has its players and random state. */
  start: Stage<W, T>;
  bot(options: BotOptions<T>): Bot<W>;
  bodies(world: W, rules: WorldParams<T>): Body[];
  /** Kinds of event that are shown only once the server has confirmed them: deaths, goals, results. */
  confirmedEvents: readonly string[];
  levels?: LevelFormat;
  /** Gives up on the current level. Only for games in which one can be impossible. */
  skip?: Stage<W, T>;
}

export const defineGame = <W extends World, T>(game: Game<W, T>): Game<W, T> => game;

export const latestRules = (game: Game): number => Math.max(...Object.keys(game.rules).map(Number));

export function seatRange(game: Game, mode: Mode): SeatRange | undefined {
  return mode === 'turns' ? game.modes.solo && seats(2, MAX_SEATS) : game.modes[mode];
}

export function modesOf(game: Game): ({ id: Mode } & SeatRange)[] {
  return MODES.flatMap((id) => {
    const range = seatRange(game, id);
    return range ? [{ id, ...range }] : [];
  });
}

export function defaultSettings(game: Game): Settings {
  const own = Object.entries(game.settings ?? {}).map(([name, choices]) => [name, choices[0]]);
  return { length: 'standard', difficulty: 'normal', ...Object.fromEntries(own) };
}
