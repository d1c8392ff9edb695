import type { Input } from '../core/input.ts';
import type { Point } from '../core/maths.ts';
import type { Rng } from '../core/random.ts';
import type { Steps } from '../core/steps.ts';
import type { Shape } from '../sync/shape.ts';
import type { Ruleset } from './ruleset.ts';
import type { Level, LevelSet } from './setup.ts';
import type { WorldParams } from './stage.ts';
import type { Upgrades } from './upgrades.ts';
import type { World } from './world.ts';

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
  /** Makes no move for a partner's sake. The balance benchmark measures co-op against this. */
  alone?: boolean;
}

export type Bot<W extends World> = { decide(observation: Observation<W>): Input }['decide'];

export interface LevelFormat {
  /** Throws a LevelError. */
  read(bytes: Uint8Array): LevelSet;
  /** The same, for a caller that has matches to run meanwhile. */
  readInSteps(bytes: Uint8Array): Steps<LevelSet>;
  /** A file that `read` turns back into these levels. */
  write(levels: readonly Level[]): string;
  /** Whether `read` could have produced this level. */
  accepts(level: Level): boolean;
}

/** When an event is shown: as soon as it is predicted, or, like a death, only once the server has confirmed it. */
export type EventTiming = 'predicted' | 'confirmed';

/** `W` is its world, `T` its tuning and `E` its kinds of event. Only `rules` can decide an outcome. */
export interface Game<W extends World = World, T = unknown, E extends string = string> {
  id: string;
  state: Shape;
  events: Record<E, EventTiming>;
  /** By rules number. New matches take the highest, unless the room asks for another. */
  rules: Record<number, Ruleset<W, T, E>>;
  bot(options: BotOptions<T>): Bot<W>;
  bodies(world: W, params: WorldParams<T>): Body[];
  levels?: LevelFormat;
  upgrades?: Pick<Upgrades, 'kinds'>;
  /** The kinds of event that take two players. */
  teamwork?: readonly E[];
  /**
   * A bot plays for someone while their line is stalled, where scores are not ranked. It suits a game in which standing
   * still is the worst move, and a player can take over from anywhere.
   */
  coversStalls?: boolean;
}

export const defineGame = <W extends World, T, E extends string>(game: Game<W, T, E>): Game<W, T, E> => game;

/** Oldest first. */
export const rulesNumbers = (game: Game): number[] => Object.keys(game.rules).map(Number);

export const latestRules = (game: Game): number => Math.max(...rulesNumbers(game));
