// What rules 3 adds to the tuning, and the rows that it changes. The units are those of `tuning.ts`.
import { seconds } from '../../core/units.ts';
import { withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import type { Place } from './places.ts';
import type { Tuning } from './tuning.ts';
import { bossFor, tuning2 } from './tuning-2.ts';

export const BEAM = {
  /** Ships string one while their rows are this far apart. */
  shortest: 24,
  longest: 150,
  half: 4,
  /** Each sweep multiplies both ships' kills further, to make up for the rows that they leave open. A long break ends that. */
  topStreak: 2,
  snapsAfter: seconds(2),
  /** It is let go after this long, and drains this many times as fast while it is broken. */
  charge: seconds(4),
  drain: 2,
  speed: 10,
  /** How far a sweep reaches beyond its two ships, and how hard each of them hits with it. */
  overhang: 14,
  hits: 6,
  /** To each of them, for a bullet that it stops. */
  bulletPoints: 20,
};

/** A boss's shield turns after this many shots have got past it, and otherwise drops after a while. */
export const GUARD = { turnsAfter: 14, lasts: seconds(4), flankHits: 2 };

export const OFFER = {
  /** Into a stage, before its boss. */
  at: seconds(39),
  x: 104,
  gap: 140,
  reach: 36,
  /** A little longer than it takes to fly across one. */
  dwell: 22,
};

/** What a level of each upgrade does. Lists are by level, from 1. */
export const UPGRADE = {
  wideHalfHeight: 7,
  overdriveTicks: 2,
  droneOffsets: [-34, 34],
  blastReach: [64, 92],
  mendsAfter: [seconds(40), seconds(24)],
  magnetReach: 110,
  reactorEvery: [seconds(8), seconds(4)],
  comboTicks: seconds(0.5),
};

/** An attack in a party: a wedge of raiders, each so far behind the leader and to its side. */
export const RAID = { ranks: [-2, -1, 0, 1, 2], behind: 30, apart: 26, speed: 3, half: 11, points: 40, bonus: 300 };

/** How long a gift's drone stays. */
export const ESCORT_LASTS = seconds(8);

/** In a heat, a kill counts as its multiplier, and a hit on a boss as 1. */
export const GOOD_PLAY = { cost: 50, toCancel: 13 };

/** Upgrades make ships stronger, so each stage is faster and each boss tougher than it was. */
const BOSS_HEALTH = [1.125, 1.5, 1.75];
/** By number of players, from one. */
const TEAM = { bossHealth: [1, 1.125, 1.125, 1.25], bossPause: [1, 0.95, 0.87, 0.67] };

const soloRows = (_config: WorldConfig, base: Tuning): Tuning => ({
  ...base,
  timetable: { ...base.timetable, paceStep: 1 / 8 },
  bosses: base.bosses.map((boss, number) => ({ ...boss, health: boss.health * BOSS_HEALTH[number] })),
  boss: { ...base.boss, arrives: seconds(45) },
});

const withHaulers = (place: Place): Place => ({
  ...place,
  mix: [...place.mix, 'haulers'],
  debuts: [...place.debuts, { at: 0.2, formation: 'haulers' as const, row: 240 }].sort((a, b) => a.at - b.at),
});

function coopRows(config: WorldConfig, earlier: Tuning): Tuning {
  const base = soloRows(config, earlier);
  return { ...base, takesTwo: true, places: base.places.map(withHaulers), boss: bossFor(config.players, base, TEAM) };
}

/** Help also shrinks the hit box. */
const heatRows = ({ handicaps: [help] }: WorldConfig, { ship }: Tuning): Partial<Tuning> => ({
  ship: { ...ship, halfWidth: ship.halfWidth - help, halfHeight: ship.halfHeight - help },
});

export function tuning3(config: WorldConfig): Tuning {
  const base = tuning2(config);
  const byMode = { solo: soloRows, coop: coopRows, heat: heatRows };
  return withModeRows({ ...base, ship: { ...base.ship, span: 34 } }, byMode, config);
}
