import { seconds } from '../../core/units.ts';
import { type ModeRows, withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { classicWall, STANDARD_WALLS, VERSUS_WALLS } from './walls/classic.ts';
import type { Wall } from './walls/wall.ts';

/**
 * By how many are playing. A team loses a life only with its last ball, so it gets faster balls and smaller paddles.
 * `speed` and `halfWidth` are for the first wall, and `quickening` and `narrowing` for each one after it.
 */
const TEAMS = [
  { speed: 175, quickening: 24, halfWidth: 42, narrowing: 4, nextBall: 0 },
  { speed: 195, quickening: 19, halfWidth: 37, narrowing: 3, nextBall: seconds(8) },
  { speed: 205, quickening: 16, halfWidth: 32, narrowing: 2, nextBall: seconds(8) },
  { speed: 205, quickening: 14, halfWidth: 31, narrowing: 2, nextBall: seconds(8) },
];
export const BORDER = 12;
const RIVALS = { speed: 100, quickening: 0, halfWidth: 56, narrowing: 0, nextBall: 0 };

/** Distances are in pixels and times in ticks, but a ball's speed is in subpixels a tick. */
const common = ({ field, seed, players, settings: { length, difficulty } }: WorldConfig) => ({
  field,
  lives: 3,
  mostLives: 5,
  goalsToWin: length === 'quick' ? 3 : 5,

  /** The wall of each stage, where no level set is loaded. */
  wallOf: (stage: number): Wall => classicWall(stage, { seed, players, length }),
  standardWalls: STANDARD_WALLS[players - 1],
  quickWalls: 1,
  /** What a `step` of `quickening` or `narrowing` has added up to by a stage, of which `last` is the last. */
  climb: (step: number, stage: number, _last: number): number => step * stage,
  /** How much of a wall's `quickening` and `narrowing` applies in a long match. */
  gentlePercent: 25,
  wallGap: seconds(2.5),

  /** The thickness of the sides and the ceiling. */
  border: BORDER,
  brickWidth: 44,
  brickHeight: 20,
  wallTop: 12,
  /** A paddle at each end and no ceiling. A ball then belongs to whoever returned it last. */
  twoEnded: false,

  teams: TEAMS,
  /** From the top of the field to the first player's paddle, and from each teammate's to the next. */
  paddleFace: field.height - 40,
  rowGap: 10,
  paddleHeight: 10,
  floorDepth: field.height - 4,
  paddleSpeed: 16,
  /** A held key gains this much speed each tick, so a tap moves the paddle only a little. */
  keyAcceleration: 2,
  extraHalfWidth: { easy: 8, normal: 0, hard: -3 }[difficulty],
  leastHalfWidth: 16,
  /** Paddles lose a pixel at each end this often. */
  narrowEvery: Infinity,
  /** How much wider and deeper the server's paddle is than the one that a prediction trusts. */
  graceWidth: 2,
  graceDepth: 8,

  ballRadius: 5,
  mostBalls: 8,
  ballsPerCapsule: 1,
  speedPercent: { easy: 80, normal: 100, hard: 115 }[difficulty],
  /** Balls gain a subpixel a tick this often, until a life or a wall ends. */
  quickenEvery: seconds(1.5),
  mostQuickening: 40,
  topSpeed: 384,
  /** Degrees from the vertical: off the very end of a paddle, and at the flattest that a ball ever flies. */
  edgeLean: 62,
  mostLean: 68,
  /** How far from the middle of the paddle a new ball rests, in percent of the way to its end. */
  serveOffset: { least: 10, most: 32 },
  serveDelay: seconds(0.8),
  /** A ball leaves by itself after `launchAfter`, or after `heldLaunchAfter` if fire was down already. */
  launchAfter: seconds(5),
  heldLaunchAfter: seconds(0.7),
  /** After this many bounces that damage nothing, a ball turns by some degrees. */
  nudgeAfter: 9,
  nudge: { least: 3, most: 9 },

  healEvery: seconds(4),
  fuse: 6,
  lightningAfter: seconds(20),
  lightningEvery: seconds(1),

  capsuleSpeed: 2,
  capsuleHalfWidth: 16,
  capsuleHalfHeight: 9,
  lasts: {
    wide: seconds(20),
    narrow: seconds(10),
    slow: seconds(12),
    fast: seconds(8),
    catch: seconds(12),
    laser: seconds(6),
    fireball: seconds(6),
  },
  percent: { wide: 150, narrow: 75, slow: 75, fast: 118 },
  boltEvery: seconds(0.6),
  /** Less than a brick's height, so that no bolt steps over one. */
  boltSpeed: 10,
  bricksPerFloor: 10,

  dentPoints: 10,
  brickPoints: 50,
  mostCombo: 8,
  prizes: [200, 500, 1000, 2000, 5000, 10_000],
  parTime: seconds(90),
  pointsPerSecond: 50,

  // For the stages of rules 2. Where a row is 0, the view shows nothing of it.
  /** How long the net lasts, from the start of the match. */
  netTime: 0,
  /** With no more bricks left than this, or once a wall has stood this long, everyone has a laser. */
  lastBricks: 0,
  laserAfter: Infinity,
  /** How many bricks of a chain earn a fireball. */
  fullCharge: 0,
  mostChain: 9999,
  /** A brick pays a point more for each in the chain, up to this. */
  mostChainPoints: 49,
  /** A moving brick knocks a ball aside by at least this many degrees. */
  deflectedLean: 30,
  /** How long a wall of versus stands. */
  wallTime: seconds(35),
  /**
   * Each level of handicap adds this to each end of a paddle, slows incoming balls by this percent, and
   * brings free floors more often.
   */
  handicapHalfWidth: 16,
  handicapSlowing: 15,
  handicapFloorEvery: [seconds(60), seconds(25), seconds(7)],
  boss: {
    health: 0,
    damage: { ball: 3, fireball: 5, other: 1 },
    pointsPerDamage: 100,
    prize: 5000,
    volleyEvery: seconds(3.5),
    mouthY: 124,
    sparkSpeed: 3,
    /** Between the sparks of a volley, where they reach the paddle. */
    sparkGap: 190,
    narrowsFor: seconds(5),
    collapseEvery: 7,
  },

  // For the stages of rules 3.
  /** How many passes charge a ball fully. With none, a ball keeps its colour. */
  mostPasses: 0,
  /** After this tick nobody earns a floor, so that a duel ends however well it is played. */
  floorsUntil: Infinity,
  /** The extra hits that a plain or a tough brick takes. */
  armour: 0,
  /** For each player, when both locks of a cage are opened by their keys. */
  cagePrize: 1000,
  rubblePoints: 200,
  /** A bomb pays for the combo that its blast cuts short. */
  bombPoints: 300,
  /** Upgrades that everyone has from the start, and their levels. */
  given: {} as Record<string, number>,
  /** What each level of an upgrade adds. Those that come `every` so often come that much more often. */
  perLevel: {
    halfWidth: 4,
    slowPercent: 4,
    gunEvery: seconds(1),
    magnetReach: 60,
    floorEvery: seconds(30),
    bombEvery: 8,
    chargeEvery: 2,
    goldPercent: 20,
  },
});
export type Tuning = ReturnType<typeof common>;

const MODE_ROWS: ModeRows<Tuning> = {
  versus: ({ seed, settings: { length } }) => ({
    lives: 0,
    wallOf: (stage) => VERSUS_WALLS[(seed + stage) % VERSUS_WALLS.length],
    wallTop: 60,
    twoEnded: true,
    teams: [RIVALS, RIVALS],
    rowGap: 0,
    narrowEvery: seconds(length === 'quick' ? 6 : 18),
    quickenEvery: seconds(length === 'quick' ? 0.8 : 3),
    mostQuickening: Infinity,
  }),
};

export const tuning1 = (config: WorldConfig): Tuning => withModeRows(common(config), MODE_ROWS, config);
