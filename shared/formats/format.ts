// A format is the platform's half of a mode: how many worlds there are, whose input goes where, when the match ends,
// who won and what is ranked. Code outside this folder asks the format, and never compares a mode's name.
import { range } from '../core/maths.ts';
import { leaders, Outcome } from '../match/outcome.ts';
import type { Timings } from '../match/ruleset.ts';
import type { GameMode, Length, SeatRange, Setup, WorldConfig } from '../match/setup.ts';
import type { World } from '../match/world.ts';

export interface Result {
  /** `decided` where the seats play against each other. */
  outcome: 'won' | 'lost' | 'decided';
  /** The seats that won. In a decided match, more than one is a draw. */
  winners: number[];
}

/** Which world is live. A format with one world has a single turn, with every field 0. */
export interface Turn {
  /** How many turns have begun. */
  number: number;
  /** The index of the live world, which is also the seat of its first player. */
  seat: number;
  /** From 1, and out of how many (0 for no limit). */
  round: number;
  rounds: number;
  /** Who is still to play in this round. */
  waiting: number[];
}

/** What a format sees of a match. */
export interface FormatContext {
  setup: Setup;
  timings: Timings;
  worlds: readonly World[];
}

/** `State` is plain JSON data. */
export interface Format<State = unknown> {
  /** Which of a game's modes its worlds play. */
  gameMode: GameMode;
  /** Instead of that mode's own. */
  seats?: SeatRange;
  lengths: readonly Length[];
  /** Whether it plays a loaded level set. */
  takesLevels: boolean;
  /** Each seat has a world of its own, which can therefore wait for that player's inputs. */
  worldPerSeat: boolean;
  /** One player's whole game. It pauses when they are away, and can be a daily challenge or a run to beat. */
  singlePlayer: boolean;
  /**
   * It holds too many to wait for any of them. People join while it runs and may have teams, nobody queues, and a
   * missing input is logged as late. docs/architecture.md has it under "The arena".
   */
  crowd?: boolean;
  /** Whether the seats' scores add up to one, or compete. */
  scoring: 'team' | 'contest';
  /** What its score table lists: the best matches or the latest. */
  table: 'best' | 'latest' | 'none';
  /** The match ends when fewer than this are left in it. */
  minPlayers: number;
  /** Whether its setup must have a `duration`, or may. */
  duration?: 'required' | 'optional';
  /** How its worlds differ from the setup. */
  worldConfig?(setup: Setup): Partial<WorldConfig>;
  /** Runs in every simulation of a world, a browser's too, after each tick of the game's clock. */
  afterStages?(world: World, livesBefore: number): void;
  start(context: FormatContext): State;
  turn(state: State): Readonly<Turn>;
  /** Runs after each step of the live world. Returns whether the match goes on. */
  afterTick(state: State, context: FormatContext): boolean;
  /** Also asked when the game itself has not ended: time ran out, or too many left. */
  result(context: FormatContext): Result;
}

const ONLY_TURN: Turn = { number: 0, seat: 0, round: 0, rounds: 0, waiting: [] };

/** For formats with one world, which is played until the game ends it. */
export const untilGameEnds: Pick<Format<null>, 'start' | 'turn' | 'afterTick'> = {
  start: () => null,
  turn: () => ONLY_TURN,
  afterTick: (_state, { worlds }) => worlds[0].outcome === Outcome.open,
};

/** Everyone wins, or nobody does. */
export function teamResult({ setup, worlds }: FormatContext): Result {
  return worlds[0].outcome === Outcome.won
    ? { outcome: 'won', winners: range(setup.seats) }
    : { outcome: 'lost', winners: [] };
}

/** The seats with the best score win. */
export function contestResult({ worlds }: FormatContext): Result {
  const players = worlds.flatMap((world) => world.players);
  return { outcome: 'decided', winners: leaders(players, (player) => player.score) };
}
