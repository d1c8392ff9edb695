// The rows of rules 1 that rules 2 replaces.
import { seconds } from '../../core/units.ts';
import { withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { type Gun, missileRows, type Tuning, tuning1 } from './tuning.ts';
import { HEAT_WAVES, ROUNDS_2, WAVES_2 } from './wave-list.ts';
import { Kind } from './world.ts';

const TEAMS: Tuning['teams'] = [
  { lives: 3, columns: 10, extraRows: 0, bombs: 100, mother: 100 },
  { lives: 4, columns: 12, extraRows: 1, bombs: 126, mother: 200 },
  { lives: 5, columns: 13, extraRows: 2, bombs: 153, mother: 300 },
  { lives: 6, columns: 14, extraRows: 2, bombs: 178, mother: 400 },
];

/** By `Kind`, after those of rules 1. */
const MISSILES = missileRows([
  { halfWidth: 10, halfHeight: 8, points: 80, sway: 56, swayTime: seconds(2.4) },
  { halfWidth: 10, halfHeight: 10, points: 40 },
  { halfWidth: 2, halfHeight: 4, passesBunkers: true },
  { halfWidth: 5, halfHeight: 16, power: 2, passesBunkers: true, pierces: true },
  { halfWidth: 5, halfHeight: 6, power: 2, passesBunkers: true, explodes: true },
  { halfWidth: 20, halfHeight: 12 },
  { halfWidth: 8, halfHeight: 8, points: 40, sway: 70, swayTime: seconds(1.6) },
]);

/** By `Weapon`. A shield leaves the gun as it is. */
const guns = (plain: Gun): Gun[] => [
  plain,
  { ...plain, kind: Kind.pellet, pellets: [-13, 13] },
  { ...plain, kind: Kind.beam, speed: 96, reload: seconds(0.55) },
  { ...plain, kind: Kind.shell, speed: 56, reload: seconds(0.6) },
  plain,
];

/** By handicap: lives in each round, how far a kill pushes, and the percentage of bombs that are not dropped. */
const HANDICAPS = [
  { lives: 4, push: 3, spared: 0 },
  { lives: 5, push: 4, spared: 20 },
  { lives: 6, push: 5, spared: 40 },
  { lives: 7, push: 7, spared: 60 },
];

const commonRows = (base: Tuning): Partial<Tuning> => ({
  ship: { ...base.ship, shots: 3 },
  guns: guns(base.guns[0]),
  missiles: [...missileRows(base.missiles.map((row) => ({ ...row, points: 10 }))), ...MISSILES],
});

const defenceRows = ({ settings }: WorldConfig, base: Tuning): Partial<Tuning> => ({
  teams: TEAMS,
  pressure: { ...base.pressure, perWave: 19 },
  waves: {
    ...base.waves,
    list: WAVES_2,
    count: { quick: 2, standard: WAVES_2.length, endless: Infinity }[settings.length],
    lowerBy: 7,
    lowestTop: 110,
  },
  saucer: { ...base.saucer, every: seconds(12), points: [100, 100, 200, 300] },
  mother: { ...base.mother, health: 36, hitPoints: 20, points: 1000 },
  points: { rows: [20, 20, 30, 30, 40, 40, 50, 50, 50], par: seconds(50), perSecond: 20, perPercent: 5 },
});

function heatRows(config: WorldConfig, base: Tuning): Partial<Tuning> {
  const defence = { ...base, ...defenceRows(config, base) };
  return {
    ...defence,
    pressure: { ...defence.pressure, opening: 120 },
    waves: { ...defence.waves, list: HEAT_WAVES, gap: seconds(0.6) },
    ship: { ...defence.ship, downFor: seconds(2), livesLost: 0 },
  };
}

function versusRows({ handicaps }: WorldConfig, base: Tuning): Partial<Tuning> {
  const sides = handicaps.map((handicap) => HANDICAPS[handicap]);
  return {
    pressure: { ...base.pressure, opening: 100 },
    waves: { ...base.waves, list: ROUNDS_2 },
    bombs: { ...base.bombs, spared: sides.map(({ spared }) => spared) },
    points: { ...base.points, rows: base.points.rows.map(() => 20) },
    versus: {
      ...base.versus,
      lives: sides.map(({ lives }) => lives),
      push: sides.map(({ push }) => push),
      refillEvery: seconds(0.25),
      roundPoints: 1000,
    },
  };
}

export function tuning2(config: WorldConfig): Tuning {
  const base = tuning1(config);
  const byMode = { solo: defenceRows, coop: defenceRows, heat: heatRows, versus: versusRows };
  return withModeRows({ ...base, ...commonRows(base) }, byMode, config);
}
