// What rules 2 adds to the tuning, and the rows that it changes. The units are those of `tuning.ts`.
import { seconds } from '../../core/units.ts';
import { withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { PLACES_2 } from './places.ts';
import { Pattern, type Tuning, tuning1 } from './tuning.ts';

export const BOMB = {
  /** Of its shock wave, which crosses the field from the left edge. */
  speed: 16,
  safeFor: seconds(1.5),
  bossDamage: 12,
  /** For each bullet that it clears. */
  bulletPoints: 10,
  /** The share of a bomb that a ship starts with, and that it gets for saving a teammate. */
  gift: 0.5,
};

/** What each level of a versus handicap adds: hearts, and a share of the points for each kill. */
export const HANDICAP = { hearts: 1, points: 0.25 };

/** How far ahead of the clock a heat's first timetable is, so that enemies are on the field from the start. */
export const HEAT_HEAD_START = seconds(2);

/** A cut serpent loses a segment this often. */
export const UNRAVELS_EVERY = 4;

export const HAZARDS = {
  rock: {
    every: seconds(2),
    halves: [16, 22, 30],
    speeds: [1.5, 2, 2.5],
    climbs: [-0.5, -0.25, 0.25, 0.5],
    margin: 40,
  },
  /** One stands on the floor or hangs from the roof. Every `pairEvery`th time there are both, around a `gap`. */
  crystal: { every: seconds(2.25), speed: 2.5, halfWidth: 16, shortest: 130, tallest: 230, pairEvery: 3, gap: 190 },
  /** It rises through one of three lanes of the ships' quarter, which glows for `warning` first. */
  flare: {
    every: seconds(3.5),
    warning: seconds(1.5),
    speed: 14,
    lanes: [32, 80, 128],
    halfWidth: 20,
    halfHeight: 200,
  },
};

const { fan, stream, sweep, wall, lance, trident, spiral } = Pattern;

/** The first boss takes its time, and the last has flares beside its own attacks. */
const BOSSES = [
  { health: 80, rest: 22, attacks: [fan, stream, fan, wall] },
  { health: 160, rest: -6, attacks: [lance, sweep, stream, fan, lance, stream] },
  { health: 190, rest: 0, attacks: [spiral, trident, fan, wall, stream, lance] },
];

const DIFFICULTY = {
  easy: { hazardGap: 1.5, grazesABomb: 5 },
  normal: { hazardGap: 1, grazesABomb: 6 },
  hard: { hazardGap: 0.875, grazesABomb: 8 },
};

/** By number of players, from one. Each ship's bomb clears the field for all, so in company one takes more grazes. */
const EXTRA_GRAZES = [0, 1, 3, 4];

/** By number of players, from one. A team's bombs make it safer, so its bosses last longer and attack sooner. */
const TEAM = { bossHealth: [1, 1.0625, 1.125, 1.125], bossPause: [1, 0.92, 0.84, 0.8] };

/** `boss`, with the health and the pause that `team` gives for this many players. */
export const bossFor = (players: number, { boss }: Tuning, team: typeof TEAM): Tuning['boss'] => ({
  ...boss,
  health: boss.health * team.bossHealth[players - 1],
  pause: Math.round(boss.pause * team.bossPause[players - 1]),
});

const coopRows = ({ players }: WorldConfig, base: Tuning): Partial<Tuning> => ({ boss: bossFor(players, base, TEAM) });

/** Stages of at most 20 s with no lull, so that a minute visits every place. */
const heatRows = (_config: WorldConfig, base: Tuning): Partial<Tuning> => ({
  stageGap: 0,
  ship: { ...base.ship, returnsAfter: seconds(2), safeFor: seconds(2) },
  chain: { ...base.chain, topMultiplier: 9 },
  pickUp: { ...base.pickUp, first: seconds(-1), every: seconds(6) },
  timetable: { ...base.timetable, first: 0, last: seconds(11), crowd: base.timetable.crowd * 1.625, startingShare: 1 },
  boss: {
    ...base.boss,
    arrives: seconds(12),
    entrance: seconds(1),
    health: base.boss.health / 4,
    fleesAfter: seconds(7),
    outro: seconds(1),
  },
});

export function tuning2(config: WorldConfig): Tuning {
  const base = tuning1(config);
  const { hazardGap, grazesABomb } = DIFFICULTY[config.settings.difficulty];
  const tuning: Tuning = {
    ...base,
    places: PLACES_2,
    repeatsFrom: 0,
    hazardGap,
    grazesABomb: grazesABomb + EXTRA_GRAZES[config.players - 1],
    timetable: { ...base.timetable, startingShare: 0.5 },
    bosses: base.bosses.map((boss, number) => ({ ...boss, ...BOSSES[number] })),
  };
  return withModeRows(tuning, { coop: coopRows, heat: heatRows }, config);
}
