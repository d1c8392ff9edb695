// What rules 3 adds to rules 2, and the rows that it changes. Times are in ticks, and lengths in cells.
import { seconds } from '../../core/units.ts';
import { type ModeRows, withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { arenaRows } from './arena/tuning.ts';
import type { Tuning } from './tuning.ts';
import { pacesFor, tuning2 } from './tuning-2.ts';

/** Melons and mice, which take two players. */
export const TEAM = {
  /** One comes this often for each player. */
  every: seconds(13),
  life: seconds(11),
  /** For each who had a part in it, and what that adds to the quota beside their meals. */
  points: 400,
  quota: 3,
  /** For a snake that had no help. */
  lonePoints: 100,
};
export const MELON = { plateDistance: { least: 11, most: 16 }, staysOpen: seconds(3) };
/** It runs from a head within `scaredAt`, faster than a snake, and freezes between two within `corneredAt`. */
export const MOUSE = { scaredAt: 4, corneredAt: 7, hopTime: 5, maxHops: 24, staysFrozen: seconds(2) };
export const EGG_LIFE = seconds(6);

/** A meal counts its multiplier toward a delivery, up to this. */
export const MAX_EARNED = 8;
/** Where what is sent to a heat falls, from the head, and how long it stays. */
export const DROPS = { nearest: 5, farthest: 11, life: seconds(10) };
/** A rock is a shadow while it falls, then solid, and then a gem. */
export const ROCKS = { count: 6, fallTime: seconds(1), cracksAfter: seconds(3.5), points: 100 };
export const PRESENT = { points: 300, maxShields: 3 };

const SOLO_PACE = { stepTime: [8, 7, 6, 5], grace: [12, 10, 6, 2, 0] };

const MODE_ROWS: ModeRows<Tuning> = {
  // Upgrades add up, so the game gets hard sooner. Turns and the classic have none.
  solo: (config, { quota }) =>
    config.inTurns || config.settings.length === 'endless'
      ? {}
      : { quota: quota + 3, paces: pacesFor(config, SOLO_PACE) },
  coop: ({ players, settings }, { quota }) => ({
    awayTime: seconds(2.5),
    returnWait: seconds(1.5),
    quota: settings.difficulty === 'easy' ? quota : [27, 52, 78][players - 2],
    quotaRise: settings.difficulty === 'easy' ? players + 1 : [5, 8, 12][players - 2],
  }),
  heat: () => ({ handicap: { grace: 8, shields: 1, growth: 0 } }),
  arena: arenaRows,
};

export const tuning3 = (config: WorldConfig): Tuning => withModeRows(tuning2(config), MODE_ROWS, config);
