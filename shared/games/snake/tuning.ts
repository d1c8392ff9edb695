import { minutes, seconds } from '../../core/units.ts';
import type { GameMode, WorldConfig } from '../../match/setup.ts';
import { cellAt } from './grid.ts';
import { mapsFor } from './maps.ts';

/** Times are in ticks, and lengths in cells. */
export function tuning({ inTurns, players, settings, ...config }: WorldConfig) {
  // Rules 1 has no heat.
  const mode = config.mode as Exclude<GameMode, 'heat'>;
  const { difficulty, length } = settings;
  const stepTime = { easy: 9, normal: 6, hard: 5 }[difficulty];
  const soloQuota = { quick: 10, standard: 60, endless: Infinity }[length];
  /** By team size. */
  const teamQuota = (difficulty === 'easy' ? [0, 0, 24, 40, 56] : [0, 0, 35, 59, 87])[players];
  return {
    stepTime,
    wraps: settings.edges === 'wrap',
    maps: mapsFor(settings.map),
    /** Where the first snake starts, heading right. The others start a quarter turn of the board apart. */
    home: cellAt(6, 6),
    startLength: 3,
    lives: { solo: inTurns ? 3 : 1, coop: players + { easy: 4, normal: 2, hard: 1 }[difficulty], versus: 0 }[mode],

    /** How long snakes lie still at the start of a match, and of a later round. */
    firstWait: seconds(mode === 'solo' ? 5 : 1),
    roundWait: seconds(2.5),
    /** How long a crashed snake is away, and how long it then waits for a key. */
    awayTime: mode === 'coop' ? seconds(1.25) : 0,
    returnWait: seconds(mode === 'solo' ? 5 : 2),
    /** How long a settled round stays on screen. */
    outroTime: seconds(2),

    sharedApples: { solo: 1, coop: players - 1, versus: players }[mode],
    applePoints: 10,
    goldenPoints: 50,
    goldenGrowth: mode === 'versus' ? 3 : 1,
    goldenEvery: 160 * stepTime,
    goldenLife: 45 * stepTime,
    /** What a golden apple adds to a team's clock. */
    goldenTime: seconds(3),

    /** From the start of a round to its `deadline`. Alone, each apple starts it again. */
    clock: {
      solo: 1200 * stepTime,
      coop: seconds({ easy: 70, normal: 45, hard: 36 }[difficulty]),
      versus: seconds(45),
    }[mode],
    warningTime: seconds(5),
    /** The apples that clear the first round, and how many more each later one takes. */
    quota: { solo: soloQuota, coop: teamQuota, versus: Infinity }[mode],
    quotaRise: 3 * players,
    /** What each second left on a team's clock is worth to each player. */
    secondPoints: 5,
    /** The most rounds in a match. */
    rounds: {
      solo: 1,
      coop: { quick: 1, standard: 4, endless: Infinity }[length],
      versus: length === 'quick' ? 1 : 15,
    }[mode],

    /** The points that win a versus match. */
    target: length === 'quick' ? players - 1 : 1 + 4 * (players - 1),
    /** No versus round begins after this tick. */
    lastCall: minutes(6),
    /** The time between one ring of the board closing and the next. */
    closeEvery: seconds(2),
  };
}
export type Tuning = ReturnType<typeof tuning>;
