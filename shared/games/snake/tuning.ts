// The numbers of rules 1. Times are in ticks, and lengths in cells.

import { minutes, seconds } from '../../core/units.ts';
import { type ModeRows, withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { type Grid, gridOf } from './grid.ts';
import { mapsFor } from './maps.ts';

export interface Pace {
  stepTime: number;
  /** How long a snake is held before a wall, so that it can still turn. */
  grace: number;
}

export const classicGrid = ({ field }: WorldConfig): Grid => gridOf(30, field);

/** Every row, with the value that most modes have. Those for what rules 2 adds are switched off. */
function commonRows(config: WorldConfig) {
  const { settings } = config;
  const grid = classicGrid(config);
  const stepTime = { easy: 9, normal: 6, hard: 5 }[settings.difficulty];
  return {
    stepTime,
    /** By stage. The last goes on for the rest. */
    paces: [{ stepTime, grace: 0 }] as Pace[],
    wraps: settings.edges === 'wrap',
    /** A mode with another board replaces all three of `grid`, `maps` and `home`. */
    grid,
    maps: mapsFor(grid, settings.map),
    /** Where the first snake starts, heading right. The others start a quarter turn of the board apart. */
    home: grid.cellAt(6, 6),
    startLength: 3,
    /** The percentage of its extra length that a snake grows back in the next round, and after a crash. */
    keptAfterRound: 0,
    keptAfterCrash: 0,
    /** Shared by the players. With none, a crashed snake is out until the next round. */
    lives: 0,
    /** Whether the snakes are rivals, which block each other and take the corners in turn. */
    rivals: false,

    /** How long snakes lie still at the start of a match, and of a later round. */
    firstWait: seconds(1),
    roundWait: seconds(2.5),
    /** How long a crashed snake is away, and how long it then lies still. */
    awayTime: 0,
    returnWait: seconds(2),
    /** Whether a key press cuts those waits short. */
    keyEndsFirstWait: false,
    keyEndsReturnWait: true,
    /** How long a settled round stays on screen. */
    outroTime: seconds(2),

    sharedApples: 1,
    /** Whether each player also has an apple that only they can eat. */
    ownApples: false,
    applePoints: 10,
    goldenPoints: 50,
    goldenGrowth: 1,
    goldenEvery: 160 * stepTime,
    goldenLife: 45 * stepTime,
    /** What a golden apple adds to the clock. */
    goldenTime: 0,
    gemPoints: 10,
    /** A chain lapses after this many steps without food. Its multiplier rises by one for so many meals. */
    chainSteps: 0,
    chainPerMultiplier: 3,
    maxMultiplier: 1,
    /** The least that a near miss is worth. */
    nearMissPoints: 0,
    /** The length that a near miss adds, and each rise of a chain, where there are no points for them. */
    bonusGrowth: 0,

    /** From the start of a round to its `deadline`. */
    clock: seconds(45),
    /** Whether the clock measures hunger, so that each apple and each new life starts it again. */
    starves: false,
    warningTime: seconds(5),
    /** The apples that clear the first round, and how many more each later one takes. */
    quota: Infinity,
    quotaRise: 0,
    /** What each second left on the clock is worth to each player when a round is cleared. */
    secondPoints: 0,
    /** The most rounds in a match. */
    rounds: 1,

    /** The points that win a versus match. */
    target: Infinity,
    /** No versus round begins after this tick. */
    lastCall: minutes(6),
    /** Whether the walls close in at the deadline, and the time between one ring and the next. */
    closes: false,
    closeEvery: seconds(2),
    /** What each level of a handicap gives. */
    handicap: { grace: 0, shields: 0, growth: 0 },
    /** How long a heat's next board is shown before it turns solid. */
    previewTime: seconds(2),
  };
}
export type Tuning = ReturnType<typeof commonRows>;

const MODE_ROWS: ModeRows<Tuning> = {
  solo: ({ inTurns, settings }, { stepTime }) => ({
    lives: inTurns ? 3 : 1,
    firstWait: seconds(5),
    returnWait: seconds(5),
    keyEndsFirstWait: true,
    clock: 1200 * stepTime,
    starves: true,
    quota: { quick: 10, standard: 60, endless: Infinity }[settings.length],
  }),

  coop: ({ players, settings: { difficulty, length } }) => ({
    lives: players + { easy: 4, normal: 2, hard: 1 }[difficulty],
    awayTime: seconds(1.25),
    sharedApples: players - 1,
    ownApples: true,
    goldenTime: seconds(3),
    clock: seconds({ easy: 70, normal: 45, hard: 36 }[difficulty]),
    quota: (difficulty === 'easy' ? [24, 40, 56] : [35, 59, 87])[players - 2],
    quotaRise: 3 * players,
    secondPoints: 5,
    rounds: { quick: 1, standard: 4, endless: Infinity }[length],
  }),

  // Only outliving a rival scores. An apple is worth the length that it adds.
  versus: ({ players, settings: { length } }) => ({
    rivals: true,
    sharedApples: players,
    applePoints: 0,
    goldenPoints: 0,
    goldenGrowth: 3,
    rounds: length === 'quick' ? 1 : 15,
    target: length === 'quick' ? players - 1 : 1 + 4 * (players - 1),
    closes: true,
  }),
};

export const tuning1 = (config: WorldConfig): Tuning => withModeRows(commonRows(config), MODE_ROWS, config);
