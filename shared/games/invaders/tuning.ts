import { seconds } from '../../core/units.ts';
import { withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { ADDITIONS } from './tuning-additions.ts';
import { ROUNDS_1, WAVES_1 } from './wave-list.ts';
import { DOWN, Kind, UP } from './world.ts';

/**
 * By team size. Each `extraRow` is armoured and goes on top. `bombs` and `mother` are percentages of a lone
 * player's rate of bombs and health of the mother ship.
 */
const TEAMS = [
  { lives: 3, columns: 10, extraRows: 0, bombs: 100, mother: 100 },
  { lives: 4, columns: 11, extraRows: 1, bombs: 130, mother: 200 },
  { lives: 5, columns: 12, extraRows: 2, bombs: 150, mother: 300 },
  { lives: 6, columns: 13, extraRows: 2, bombs: 170, mother: 400 },
];

/** `pace` is the speed of the march, in percent. */
const DIFFICULTIES = {
  easy: { bombEvery: seconds(2.2), bombSpeed: 19, pace: 75 },
  normal: { bombEvery: seconds(1), bombSpeed: 24, pace: 100 },
  hard: { bombEvery: seconds(0.7), bombSpeed: 29, pace: 120 },
};

export interface Gun {
  kind: number;
  speed: number;
  reload: number;
  /** The sideways speed of each pellet that goes with the shot. */
  pellets: readonly number[];
}

const PLAIN_GUN: Gun = { kind: Kind.shot, speed: 64, reload: seconds(0.27), pellets: [] };

const MISSILE = {
  halfWidth: 0,
  halfHeight: 0,
  /** For shooting it down. */
  points: 0,
  /** How many hits it counts for. */
  power: 1,
  /** How far it swings to each side of its line, once in `swayTime`. */
  sway: 0,
  swayTime: 0,
  pierces: false,
  /** It also hits the eight cells around the alien that it meets. */
  explodes: false,
  passesBunkers: false,
};
type MissileRow = typeof MISSILE;

/** Rows that all have the same fields are faster to read. */
export const missileRows = (rows: Partial<MissileRow>[]): MissileRow[] => rows.map((row) => ({ ...MISSILE, ...row }));

/** By `Kind`. */
const MISSILES = missileRows([
  { halfWidth: 2, halfHeight: 6 },
  { halfWidth: 3, halfHeight: 6, points: 1 },
  { halfWidth: 3, halfHeight: 6, points: 1 },
  { halfWidth: 6, halfHeight: 5, points: 5 },
  { halfWidth: 4, halfHeight: 4, points: 1 },
]);

/** Distances are in pixels and times in ticks. Missiles' speeds are in eighths of a pixel a tick, others in pixels. */
function defenceTuning({ field, settings, inTurns }: WorldConfig) {
  const { bombEvery, bombSpeed, pace } = DIFFICULTIES[settings.difficulty];
  return {
    ...ADDITIONS,
    field,
    teams: TEAMS,
    /** Whether the players have lives and a chain in common, or each their own. */
    oneTeam: true,
    /** The march and the rate of bombs, in percent: at first, and what each wave and each doubling of the push adds. */
    pressure: { opening: 100, perWave: 10, perDoubling: 0 },
    waves: {
      list: WAVES_1,
      count: { quick: 1, standard: WAVES_1.length, endless: Infinity }[settings.length],
      /** Brief in turns, where others are waiting. */
      gap: seconds(inTurns ? 0.6 : 3.5),
      /** The top row's y in the first wave, how much lower each one starts, and the lowest start. */
      top: 60,
      lowerBy: 14,
      lowestTop: 150,
    },
    ship: {
      halfWidth: 12,
      halfHeight: 7,
      /** From the edge of the field that it defends, and from each side. */
      inset: 40,
      margin: 20,
      speed: 4,
      /** Which way each player shoots. */
      facings: [UP, UP, UP, UP],
      shots: 2,
      /** A press this long before the gun is ready still fires. */
      pressKept: seconds(0.15),
      /** In turns the wait for the next turn is long enough. */
      downFor: inTurns ? 1 : seconds(1.25),
      safeFor: seconds(2),
      /** How many lives a hit costs. */
      livesLost: 1,
      /** A miss by no more than this is a dodge. */
      nearMiss: 40,
    },
    formation: {
      halfWidth: 12,
      halfHeight: 9,
      columnPitch: 38,
      rowPitch: 28,
      margin: 12,
      stride: 8,
      drop: 14,
      /** Whether it turns at the edge of its living aliens, or of all its columns. */
      narrows: true,
      /** Between steps, with every alien alive and with none. */
      slowestStep: 28,
      fastestStep: 5,
      pace,
    },
    /** By `Weapon`. */
    guns: [PLAIN_GUN],
    missiles: MISSILES,
    bombs: {
      every: bombEvery,
      directions: [DOWN],
      /** For each of those, the percentage that are not dropped. */
      spared: [0, 0],
      /** Whether a wave's `bolts` are rolled for. */
      aimed: true,
      speed: bombSpeed,
      boltSpeed: bombSpeed + 12,
      miteSpeed: bombSpeed - 8,
      miteDrift: 6,
      /** Nearer to a ship's row than this, an alien neither bombs, splits nor grows back: nobody could react. */
      pointBlank: 72,
    },
    bunkers: {
      count: 4,
      top: field.height - 102,
      cell: 6,
      rows: 5,
      shape: [0b11100, 0b11110, 0b01111, 0b00111, 0b00111, 0b00111, 0b01111, 0b11110, 0b11100],
    },
    saucer: { halfWidth: 20, halfHeight: 8, y: 26, speed: 2, every: seconds(18), points: [50, 50, 100, 150] },
    mother: {
      halfWidth: 56,
      halfHeight: 20,
      y: 62,
      /** It swings this far each way, once in `swingTime`. */
      swing: 230,
      swingTime: seconds(12),
      health: 24,
      fanEvery: bombEvery * 3,
      /** Each orb's sideways speed: in a fan, and in one fired below half health. */
      fan: [-8, 0, 8],
      angryFan: [-14, -7, 0, 7, 14],
      hitPoints: 5,
      points: 500,
    },
    points: {
      /** From the front row back. */
      rows: [5, 5, 10, 10, 20, 20, 20],
      /** For each second under `par`, and each percent of shots that hit. */
      par: seconds(75),
      perSecond: 4,
      perPercent: 2,
    },
    versus: {
      /** These two are by player. A kill pushes the formation by `push`, until that doubles. */
      lives: [3, 3],
      push: [4, 4],
      rounds: settings.length === 'quick' ? 1 : 3,
      roundPoints: 100,
      doubleEvery: seconds(30),
      pushSpeed: 4,
      refillEvery: seconds(0.35),
      /** A round this long is lost by whoever has the formation in their half. */
      longestRound: seconds(140),
    },
  };
}
export type Tuning = ReturnType<typeof defenceTuning>;

/** Each side faces a lone player's attack, from a formation that never steps down and grows back. */
const versusRows = (_config: WorldConfig, base: Tuning): Partial<Tuning> => ({
  teams: base.teams.slice(0, 1),
  oneTeam: false,
  pressure: { opening: 150, perWave: 0, perDoubling: 100 },
  waves: { ...base.waves, list: ROUNDS_1 },
  ship: { ...base.ship, facings: [UP, DOWN] },
  formation: { ...base.formation, drop: 0, narrows: false },
  bombs: { ...base.bombs, directions: [DOWN, UP], aimed: false },
  points: { ...base.points, rows: base.points.rows.map(() => 5) },
});

export const tuning1 = (config: WorldConfig): Tuning =>
  withModeRows(defenceTuning(config), { versus: versusRows }, config);
