// The rows of rules 2 that rules 3 replaces.
import { seconds } from '../../core/units.ts';
import { withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { missileRows, type Tuning } from './tuning.ts';
import { tuning2 } from './tuning-2.ts';
import { Kind } from './world.ts';

/** The upright field has room for ten columns, so a larger team gets more rows. */
const TEAMS: Tuning['teams'] = [
  { lives: 3, columns: 10, extraRows: 0, bombs: 100, mother: 100 },
  { lives: 3, columns: 10, extraRows: 2, bombs: 200, mother: 350 },
  { lives: 3, columns: 10, extraRows: 3, bombs: 270, mother: 600 },
  { lives: 3, columns: 10, extraRows: 3, bombs: 340, mother: 850 },
];

/** By `Kind`: how far those that weave swing on the narrower field. */
const SWAYS: Record<number, number> = { [Kind.diver]: 36, [Kind.fireball]: 44 };

/** By `Kind`, after those of rules 2. */
const MISSILES = missileRows([
  { halfWidth: 5, halfHeight: 7, power: 2, passesBunkers: true },
  { halfWidth: 10, halfHeight: 20, power: 5, passesBunkers: true, pierces: true },
  { halfWidth: 10, halfHeight: 8, points: 120, sway: 24, swayTime: seconds(2), passesBunkers: true },
]);

/** All that moves sideways is slower, in step with the field's width. */
const uprightRows = (base: Tuning): Partial<Tuning> => ({
  ship: { ...base.ship, speed: 3, margin: 16, halfWidth: 10, nearMiss: 30 },
  formation: { ...base.formation, columnPitch: 28, halfWidth: 10, margin: 6, stride: 4 },
  guns: base.guns.map((gun) => ({ ...gun, pellets: gun.pellets.map((dx) => Math.sign(dx) * 9) })),
  missiles: [...base.missiles.map((row, kind) => ({ ...row, sway: SWAYS[kind] ?? 0 })), ...MISSILES],
  bunkers: {
    ...base.bunkers,
    top: base.field.height - 96,
    cell: 4,
    rows: 6,
    shape: [0b111100, 0b111110, 0b011111, 0b001111, 0b001111, 0b011111, 0b111110, 0b111100],
  },
  saucer: { ...base.saucer, speed: 1.5, every: seconds(9) },
  mother: { ...base.mother, swing: 116, swingTime: seconds(9), fan: [-7, 0, 7], angryFan: [-12, -6, 0, 6, 12] },
  meteors: { ...base.meteors, mostDrift: 9 },
  bonus: {
    ...base.bonus,
    speed: 2,
    squads: base.bonus.squads.map((squad) => ({ ...squad, loop: Math.min(squad.loop, 50) })),
  },
});

const defenceRows = (_config: WorldConfig, base: Tuning): Partial<Tuning> => ({
  teams: TEAMS,
  pressure: { ...base.pressure, perWave: 47 },
  mother: { ...base.mother, health: 60 },
  formation: { ...base.formation, drop: 12 },
  waves: { ...base.waves, gap: Math.min(base.waves.gap, seconds(2.5)) },
});

function coopRows(config: WorldConfig, base: Tuning): Partial<Tuning> {
  const defence = { ...base, ...defenceRows(config, base) };
  return {
    ...defence,
    formation: { ...defence.formation, rowPitch: 24 },
    waves: { ...defence.waves, lowerBy: 4, lowestTop: 90 },
    ship: { ...defence.ship, downFor: seconds(4) },
    pressure: { ...defence.pressure, perWave: 54 },
    link: { ...defence.link, reach: 38 },
    carrier: { ...defence.carrier, every: seconds(14) },
  };
}

/** Each level of a guest's help spares them this percentage of the bombs. It also holds chains, and shortens a fall. */
const SPARED_BY_HELP = 30;

function heatRows(config: WorldConfig, base: Tuning): Partial<Tuning> {
  const [help] = config.handicaps;
  return {
    ...defenceRows(config, base),
    bombs: { ...base.bombs, spared: [help * SPARED_BY_HELP, 0] },
    ship: { ...base.ship, downFor: base.ship.downFor / (1 + help) },
    chain: { ...base.chain, window: base.chain.window.map((ticks) => ticks + help * seconds(0.5)) },
  };
}

export function tuning3(config: WorldConfig): Tuning {
  const base = tuning2(config);
  return withModeRows({ ...base, ...uprightRows(base) }, { solo: defenceRows, coop: coopRows, heat: heatRows }, config);
}
