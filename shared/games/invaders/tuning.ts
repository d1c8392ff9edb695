import { seconds } from '../../core/units.ts';
import type { WorldConfig } from '../../match/setup.ts';

/**
 * `ranks` are the formation's rows from the top, repeated sideways: `o` plain, `A` armoured, `S` splitter.
 * `bolts` is the percentage of bombs that are fast and aimed.
 */
const WAVES = [
  { ranks: ['o', 'o', 'o', 'o', 'o'], bolts: 0, mother: false },
  { ranks: ['o', 'o', 'AooA', 'oAAo', 'o'], bolts: 20, mother: false },
  { ranks: ['o', 'oSo', 'o', 'Soo', 'o'], bolts: 30, mother: false },
  { ranks: ['A', 'ooS', 'o', 'oSo', 'Aoo'], bolts: 40, mother: false },
  { ranks: ['oSo', 'A'], bolts: 30, mother: true },
];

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

/** Distances are in pixels and times in ticks. Missiles' speeds are in eighths of a pixel a tick, others in pixels. */
export function tuning({ settings, inTurns }: WorldConfig) {
  const { bombEvery, bombSpeed, pace } = DIFFICULTIES[settings.difficulty];
  return {
    teams: TEAMS,
    waves: {
      list: WAVES,
      count: { quick: 1, standard: WAVES.length, endless: Infinity }[settings.length],
      /** Brief in turns, where others are waiting. */
      gap: seconds(inTurns ? 0.6 : 3.5),
      /** Percent added, with each wave, to the speed of the march and the rate of bombs. */
      quickening: 10,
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
      shots: 2,
      shotSpeed: 64,
      reload: seconds(0.27),
      /** A press this long before the gun is ready still fires. */
      pressKept: seconds(0.15),
      /** In turns the wait for the next turn is long enough. */
      downFor: inTurns ? 1 : seconds(1.25),
      safeFor: seconds(2),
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
      /** Between steps, with every alien alive and with none. */
      slowestStep: 28,
      fastestStep: 5,
      pace,
    },
    /** By `Kind`. */
    missiles: [
      { halfWidth: 2, halfHeight: 6, points: 0 },
      { halfWidth: 3, halfHeight: 6, points: 1 },
      { halfWidth: 3, halfHeight: 6, points: 1 },
      { halfWidth: 6, halfHeight: 5, points: 5 },
      { halfWidth: 4, halfHeight: 4, points: 1 },
    ],
    bombs: {
      every: bombEvery,
      speed: bombSpeed,
      boltSpeed: bombSpeed + 12,
      miteSpeed: bombSpeed - 8,
      miteDrift: 6,
      /** Nearer to a ship's row than this, an alien neither bombs, splits nor grows back: nobody could react. */
      pointBlank: 72,
    },
    bunkers: {
      count: 4,
      top: 378,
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
      /** An odd number of rows, so that there is a middle one. */
      ranks: ['o', 'o', 'o', 'o', 'o'],
      lives: 3,
      rounds: settings.length === 'quick' ? 1 : 3,
      killPoints: 5,
      roundPoints: 100,
      push: 4,
      doubleEvery: seconds(30),
      pushSpeed: 4,
      refillEvery: seconds(0.35),
      /** The march and the rate of bombs, in percent of a first wave's, and what each doubling of the push adds. */
      opening: 150,
      quickening: 100,
      /** A round this long is lost by whoever has the formation in their half. */
      longestRound: seconds(140),
    },
  };
}
export type Tuning = ReturnType<typeof tuning>;
