// The arena's numbers. Times are in ticks, and lengths in cells.
import { minutes, seconds } from '../../../core/units.ts';
import type { WorldConfig } from '../../../match/setup.ts';
import { gridOf } from '../grid.ts';
import type { Tuning } from '../tuning.ts';

/** The rows of Snake's own tuning that the arena's stages read. A step's time is even, as a sprint halves it. */
export const arenaRows = ({ settings }: WorldConfig): Partial<Tuning> => ({
  stepTime: { easy: 10, normal: 8, hard: 6 }[settings.difficulty],
  clock: minutes(settings.length === 'quick' ? 1 : 2),
  // Only for its pixels, which poses and `heads` are in. It has no margin, and goes on past its own cells.
  grid: gridOf(30, { width: 480, height: 480 }),
  startLength: 4,
  keptAfterCrash: 40,
  firstWait: seconds(0.5),
  awayTime: seconds(1.3),
  returnWait: seconds(0.7),
  keyEndsFirstWait: false,
  keyEndsReturnWait: true,
});

/** The board's cells: so many, and so many more for each snake. */
export const AREA = { base: 500, perSnake: 160 };
/** A board that is too small for its crowd opens by a ring this often. */
export const OPENS_EVERY = seconds(0.2);
/** For how long the walls close in at the end, and the percentage of the board's height that they leave. */
export const CLOSING = { time: seconds(20), leaves: 60, warning: seconds(3) };

/** How long a snake is safe after it has set off. */
export const SAFE_TIME = seconds(1.5);
/** For how many beats a snake is held before it crashes, so that it can still turn. */
export const GRACE = { wall: 5, snake: 2 };
export const MAX_LENGTH = 120;
/** What a cell costs a snake that sprints and a ghost, and how much of that makes it a segment shorter. */
export const EFFORT = { sprinting: 4, ghostly: 1, segment: 20 };

/** By kind of `Food`: its points, and how many bites it is. */
export const POINTS = [0, 10, 10, 50];
export const BITES = [0, 1, 1, 6];
export const BITES_PER_SEGMENT = 2;
/** Food is worth once more for each so many segments, up to a limit. */
export const MULTIPLIER = { every: 8, most: 8 };
/** A snake's `chain` adds up the points of meals that are this close together, only to show them as one figure. */
export const CHAIN = { time: seconds(0.7), most: 9999 };
export const CUT_OFF_POINTS = 100;
export const BOUNTY_POINTS = 300;

/** Apples on a new board: one in this many cells. A cell then gets a chance of one this often. */
export const CELLS_PER_APPLE = 28;
export const REGROWS_EVERY = seconds(110);
export const APPLES_PER_GOLDEN = 30;
