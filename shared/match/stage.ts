// A tick is a list of stages: small named functions that change the world and report what happened.
import type { Point } from '../core/maths.ts';
import type { WorldConfig } from './setup.ts';

/**
 * Something that happened, for the view to show and sound. It carries all that its handler needs, because by the time
 * it is shown the world may be in another wave.
 */
export interface GameEvent<E extends string = string> extends Point {
  kind: E;
  /** What it happened to, such as brick 37. Never a counter or a tick: a rollback would renumber those. */
  subject: number;
  /** Whose it is, or −1. */
  player: number;
  /** Its main number, such as the points won or a kind of capsule. */
  value: number;
  /** Any other numbers, by name. */
  facts: Readonly<Record<string, number>>;
  /** Where else it happened, such as all along a snake. */
  places: readonly Point[];
}

export type Emit<E extends string> = (
  kind: E,
  subject: number,
  detail?: Partial<Omit<GameEvent, 'kind' | 'subject'>>,
) => void;

/** What stays the same throughout a match. */
export interface WorldParams<T = unknown> {
  config: WorldConfig;
  tuning: T;
}

/** What a stage is given beside the world. `E` is the game's kinds of event. */
export interface Context<T, E extends string> extends WorldParams<T> {
  emit: Emit<E>;
  /**
   * In a prediction, the players whose inputs are known. Everyone else's is a guess, so a stage should hold back what
   * must never be taken back: harm to those players, and the end of a round. Undefined in the true simulation.
   */
  predictingFor?: readonly number[];
  /** In a prediction, whether this screen's own line has stalled, so that its guesses will stand for a long time. */
  isCutOff?: boolean;
}

/** Whether this is a prediction in which that player's input is only a guess. */
export const isGuessed = (
  { predictingFor }: Pick<Context<unknown, string>, 'predictingFor'>,
  player: number,
): boolean => predictingFor !== undefined && !predictingFor.includes(player);

/** One part of a tick. Declared as a method, so that any game fits in a list of games. */
export type Stage<W, T, E extends string> = { run(world: W, context: Context<T, E>): void }['run'];
