export const MODES = ['solo', 'coop', 'versus', 'turns'] as const;
export type Mode = (typeof MODES)[number];

export const LENGTHS = ['quick', 'standard', 'endless'] as const;
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

export const MAX_SEATS = 8;

/** The two settings of every game, and a game's own. */
export interface Settings {
  length: (typeof LENGTHS)[number];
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
}

/**
 * The loaded levels of a match, indexed by `world.stage`. A client knows only the current one and the next, and a
 * replay only those that were reached, so rules look no further and take the total from `count`.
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
  seats: number;
  settings: Settings;
  seed: number;
  levels?: Levels;
}
