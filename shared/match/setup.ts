import type { Size } from '../core/maths.ts';
import type { Explained } from '../protocol/reasons.ts';

/** The modes that a room can be set to. */
export const ROOM_MODES = ['solo', 'coop', 'versus', 'turns', 'arena'] as const;
export type RoomMode = (typeof ROOM_MODES)[number];

/** Each mode has a format in `shared/formats`. Only a party plays `heat`. */
export const MODES = [...ROOM_MODES, 'heat'] as const;
export type Mode = (typeof MODES)[number];

/** The modes that a game writes stages for. In `turns` each player has a `solo` world. */
export type GameMode = Exclude<Mode, 'turns'>;

export const LENGTHS = ['quick', 'standard', 'endless'] as const;
export type Length = (typeof LENGTHS)[number];
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

/** No mode may have more, as a room's state names a seat in one byte. Each mode has its own `SeatRange`. */
export const MAX_SEATS = 255;
/** A handicap is from 0, which is none, to this, which is the most help. */
export const MAX_HANDICAP = 3;

export interface SeatRange {
  minSeats: number;
  maxSeats: number;
}

export const seats = (minSeats: number, maxSeats = minSeats): SeatRange => ({ minSeats, maxSeats });

/** The two settings of every game, and a ruleset's own. */
export interface Settings {
  length: Length;
  difficulty: (typeof DIFFICULTIES)[number];
  [name: string]: string;
}

/** One level of a loaded set. Only its game can read `grid`. */
export interface Level {
  name: string;
  author: string;
  /** How many things must be broken. A level with none is listed, but never played. */
  bricks: number;
  grid: string;
}

export interface LevelSet {
  levels: Level[];
  warnings: string[];
  /** The warnings with their reasons, if there are any. Sets that were saved before 3.0 have only the sentences. */
  notes?: Explained[];
}

/**
 * The loaded levels of a match, indexed by `world.stage`. A client knows only the current one and the next, and a
 * replay may lack some that were not reached, so rules look no further and take the total from `count`.
 */
export interface Levels {
  count: number;
  list: Level[];
}

/** With its log, all that a match depends on. */
export interface Setup {
  game: string;
  rules: number;
  mode: Mode;
  /** How many it starts with. A crowd gains more by `join`. */
  seats: number;
  settings: Settings;
  seed: number;
  levels?: Levels;
  /** By seat, if any seat has one. */
  handicaps?: number[];
  /** By seat and from 0, in a crowd that has teams. */
  teams?: number[];
  /** How many ticks a heat lasts, its countdown included. In turns, how long a turn does, if less than usual. */
  duration?: number;
  /** In a heat: whether good play earns deliveries, and the id of its twist. */
  deliveries?: boolean;
  twist?: string;
}

/** A setup as one world sees it. */
export interface WorldConfig {
  mode: GameMode;
  field: Size;
  /** True for one player's world in `turns`, where a turn ends when `world.lives` falls. */
  inTurns: boolean;
  /** How many it starts with. */
  players: number;
  settings: Settings;
  seed: number;
  levels?: Levels;
  /** By player. */
  handicaps: readonly number[];
  /** What good play buys, in a heat that has deliveries, and the tick after which it is too late to send one. */
  deliveries?: { cost: number; toCancel: number; until: number };
  twist?: string;
}
