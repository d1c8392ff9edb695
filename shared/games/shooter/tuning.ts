// Distances are in pixels, times in ticks, speeds in pixels a tick and angles in degrees.
// Fractions that move things are binary ones, which arithmetic keeps exact.
import { cosine, range, sine } from '../../core/maths.ts';
import { seconds } from '../../core/units.ts';
import type { GameMode, WorldConfig } from '../../match/setup.ts';
import { type EnemyKind, PLACES_1 } from './places.ts';

export const Pattern = {
  single: 0,
  fan: 1,
  stream: 2,
  sweep: 3,
  wall: 4,
  lance: 5,
  trident: 6,
  ring: 7,
  feathers: 8,
  spiral: 9,
} as const;

interface Enemy {
  speed: number;
  health: number;
  points: number;
  /** Half its width and height. */
  half: number;
  /** How many enemies it counts as in the timetable's `crowd`. 1 by default. */
  weight?: number;
  weave?: { swing: number; degreesAPixel: number };
  /** Its age at each shot. It is still far off, so a wrong guess at its aim is put right in good time. */
  gun?: { pattern: number; firesAt: number[] };
  /** What it fires when it is shot down, after a `fuse`. */
  burst?: { pattern: number; fuse: number };
}

const SLITHER = { swing: 84, degreesAPixel: 0.75 };

const ENEMIES: Record<EnemyKind, Enemy> = {
  drifter: { speed: 2, health: 1, points: 10, half: 12 },
  weaver: { speed: 2, health: 1, points: 15, half: 12, weave: { swing: 48, degreesAPixel: 1.5 } },
  diver: { speed: 2, health: 1, points: 20, half: 12 },
  gunner: { speed: 1.5, health: 2, points: 30, half: 13, gun: { pattern: Pattern.single, firesAt: [24, 72, 120] } },
  armoured: { speed: 1.5, health: 5, points: 50, half: 17 },
  mine: {
    speed: 1.5,
    health: 1,
    points: 25,
    half: 12,
    weight: 1.5,
    burst: { pattern: Pattern.ring, fuse: seconds(0.4) },
  },
  serpent: { speed: 2, health: 4, points: 150, half: 14, weave: SLITHER },
  segment: { speed: 2, health: 3, points: 20, half: 10, weight: 0.5, weave: SLITHER },
  firebird: {
    speed: 3,
    health: 6,
    points: 120,
    half: 18,
    weight: 5,
    gun: { pattern: Pattern.feathers, firesAt: [64, 124, 184] },
  },
  hauler: { speed: 1.5, health: 12, points: 80, half: 20, weight: 1.5 },
};

/** The length of a heading. A power of two, so that dividing by it is exact. */
export const UNIT = 256;

/** One bullet of a pattern: how far it is turned from the aim, how far off the line it starts, and how late. */
const bullet = (turn: number, offset = 0, delay = 0) => ({
  along: cosine(turn, UNIT),
  across: sine(turn, UNIT),
  offset,
  delay,
});
const ROUND = { halfWidth: 4, halfHeight: 4 };
const LONG = { halfWidth: 90, halfHeight: 9 };

/**
 * By `Pattern`. `aim` says where it starts and heads: from the gun at a `ship` or straight `ahead`, or from the
 * right edge along a ship's `row` or around a seeded `gap`.
 */
const PATTERNS = [
  { aim: 'ship', speed: 3.5, ...ROUND, bullets: [bullet(0)] },
  { aim: 'ship', speed: 3, ...ROUND, bullets: range(7).map((at) => bullet((at - 3) * 9)) },
  { aim: 'ship', speed: 4.5, ...ROUND, bullets: range(6).map((at) => bullet((at % 3) * 3 - 3, 0, at * 6)) },
  { aim: 'ahead', speed: 3, ...ROUND, bullets: range(12).map((at) => bullet(at * 7 - 38, 0, at * 4)) },
  {
    aim: 'gap',
    speed: 3,
    // Tall enough that no ship slips between two.
    ...ROUND,
    halfHeight: 7,
    bullets: range(32).map((at) => bullet(0, (at % 2 ? 1 : -1) * (56 + (at >> 1) * 20))),
  },
  { aim: 'row', speed: 16, ...LONG, bullets: [bullet(0)] },
  { aim: 'row', speed: 16, ...LONG, bullets: [bullet(0), bullet(0, -110, 10), bullet(0, 110, 10)] },
  { aim: 'ahead', speed: 2.25, ...ROUND, bullets: range(8).map((at) => bullet(at * 45)) },
  { aim: 'ship', speed: 3, ...ROUND, bullets: range(5).map((at) => bullet((at - 2) * 10)) },
  { aim: 'ahead', speed: 2.5, ...ROUND, bullets: range(30).map((at) => bullet(((at * 19) % 100) - 50, 0, at * 2)) },
] as const;

const { fan, stream, sweep, wall, lance, trident } = Pattern;

/** Each makes its attacks in order, round and round, while it sways up and down by `sway`, once in `period`. `rest` lengthens its pauses. */
const BOSSES: { health: number; sway: number; period: number; rest?: number; attacks: number[] }[] = [
  { health: 90, sway: 110, period: 480, attacks: [fan, stream, fan, wall] },
  { health: 160, sway: 160, period: 420, attacks: [lance, sweep, stream, fan, lance, stream] },
  { health: 180, sway: 130, period: 360, attacks: [trident, fan, wall, stream, sweep, lance] },
];

/** By level of spread: each shot's start above or below the nose, and its climb in a tick. */
export const GUNS = [
  [{ offset: 0, climb: 0 }],
  [-7, 7].map((offset) => ({ offset, climb: 0 })),
  [-1, 0, 1].map((side) => ({ offset: side * 7, climb: side * 1.25 })),
];

const DIFFICULTY = {
  easy: { crowd: 10, bossPause: 140, bossHealth: 0.75 },
  normal: { crowd: 15, bossPause: 92, bossHealth: 1 },
  hard: { crowd: 21, bossPause: 74, bossHealth: 1.25 },
};

/** By number of players, from one: what the number of enemies, and a boss's pause and health, are multiplied by. */
const TEAM = { crowd: [1, 1.5, 2, 2.5], bossPause: [1, 0.85, 0.8, 0.8], bossHealth: [1, 2, 3.125, 4] };
const RIVALS = { crowd: [1, 1.375, 1.625, 1.875], bossPause: [1, 1, 1, 1], bossHealth: [1, 1.75, 2.5, 3] };

/** What differs by mode. A boss leaves after `fleesAfter`, and a hunter is sent at every `hunterChain` kills of a chain. */
const SHARED_LIVES = { scale: TEAM, lives: 3, hearts: 0, fleesAfter: Infinity, hunterChain: Infinity };
const MODES: Partial<Record<GameMode, typeof SHARED_LIVES>> = {
  versus: { scale: RIVALS, lives: 0, hearts: 3, fleesAfter: seconds(40), hunterChain: 12 },
  heat: { ...SHARED_LIVES, lives: 0 },
};

export function tuning1({ field, mode, players, settings }: WorldConfig) {
  const level = DIFFICULTY[settings.difficulty];
  const { scale, lives, hearts, fleesAfter, hunterChain } = MODES[mode] ?? SHARED_LIVES;
  return {
    field,
    stages: { quick: 1, standard: 3, endless: Infinity }[settings.length],
    /** The team's lives, and each rival's own. */
    lives,
    hearts,
    stageGap: seconds(2.5),

    ship: {
      /** Where its centre can be. The whole ship stays in the left quarter. */
      left: 18,
      right: field.width / 4 - 16,
      margin: 14,
      /** Across its wings. */
      span: 22,
      startX: 64,
      speed: 4,
      diagonalSpeed: 3,
      /** The hit box, which is much smaller than the ship. */
      halfWidth: 6,
      halfHeight: 4,
      returnsAfter: seconds(1.5),
      safeFor: seconds(2.5),
      safeAfterShield: seconds(1),
    },
    beacon: { lasts: seconds(8), reach: 26, armsAfter: seconds(0.75) },
    /** A threat is dodged once it is `behind` the ship, if it went by `within` this of it. */
    dodge: { behind: 14, within: 24 },

    /** How many grazes earn a bomb, or 0 if there are none. */
    grazesABomb: 0,
    /** Whether ships string beams, and a boss has a shield. */
    takesTwo: false,

    guns: GUNS,
    /** By level of rapid. */
    reload: [13, 10, 8],
    shot: { speed: 12, nose: 14, halfWidth: 7, halfHeight: 3 },
    pickUp: {
      first: seconds(4),
      every: seconds(12),
      degreesATick: 4,
      speed: 2,
      reach: 28,
      margin: 60,
      bob: 14,
      points: 50,
    },
    chain: { lasts: seconds(1.5), killsAStep: 5, topMultiplier: 5 },

    timetable: {
      first: seconds(1),
      last: seconds(36),
      /** About how many enemies would be on the field at once if none were shot. */
      crowd: level.crowd * scale.crowd[players - 1],
      /** Each stage adds this share to speeds and numbers, up to `topPace` times the first stage's. */
      paceStep: 1 / 16,
      topPace: 2,
      margin: 18,
      /** The first stage begins with this share of its crowd, and reaches all of it at its end. */
      startingShare: 1,
    },
    places: PLACES_1,
    /** After the last place, stages go round from this one. */
    repeatsFrom: PLACES_1.length - 1,
    /** What the time between hazards is multiplied by. */
    hazardGap: 1,
    enemies: ENEMIES,
    /** No enemy fires at a greater age. */
    lastShotAt: Math.max(...Object.values(ENEMIES).flatMap(({ gun }) => gun?.firesAt ?? [])),
    /** After flying `after`, it crosses to its new row `over` a distance, faster by the share `rush`. */
    dive: { after: 220, over: 170, rush: 0.75 },
    /** A firebird stops after flying `after`, for so many ticks. */
    hover: { after: 180, lasts: seconds(2.75) },
    patterns: PATTERNS,

    bosses: BOSSES,
    boss: {
      arrives: seconds(41),
      /** The alarm sounds this long before. */
      alarm: seconds(2),
      entrance: seconds(2),
      x: field.width - 84,
      half: 44,
      health: level.bossHealth * scale.bossHealth[players - 1],
      /** In endless, health grows by this share each time the bosses come round. */
      healthALap: 0.5,
      /** Longer than a bad round trip, so that an aim is settled before it matters. */
      warning: seconds(0.75),
      /** Between attacks. It shortens by a tick every `hurriesEvery`, so that no fight lasts for ever. */
      pause: Math.round(level.bossPause * scale.bossPause[players - 1]),
      hurriesEvery: seconds(0.75),
      shortestPause: 24,
      gapMargin: 100,
      fleesAfter,
      outro: seconds(2),
      hitPoints: 5,
      points: 1000,
    },

    hunter: {
      chain: hunterChain,
      warning: seconds(1),
      speed: 5,
      climb: 2,
      /** It flies straight from here on, which leaves time to step aside. */
      locksAt: 340,
      half: 11,
      health: 8,
      points: 100,
    },
  };
}

export type Tuning = ReturnType<typeof tuning1>;
