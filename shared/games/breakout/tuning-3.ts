// The rows of tuning-2.ts that rules 3 changes.
import { divide } from '../../core/maths.ts';
import { minutes, seconds } from '../../core/units.ts';
import { type ModeRows, withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import type { Tuning } from './tuning.ts';
import { teamsOver, tuning2 } from './tuning-2.ts';
import { withWideBoss } from './walls/bosses.ts';
import { rememberLast, withOneOfEach } from './walls/draw.ts';

type Rows = (config: WorldConfig, earlier: Tuning) => Partial<Tuning>;

const TEAMS = [
  { speed: 122, quickening: 47, halfWidth: 45, narrowing: 5, nextBall: 0 },
  { speed: 150, quickening: 31, halfWidth: 34, narrowing: 3, nextBall: seconds(8) },
  { speed: 175, quickening: 28, halfWidth: 26, narrowing: 2, nextBall: seconds(12) },
  { speed: 190, quickening: 36, halfWidth: 21, narrowing: 2, nextBall: seconds(16) },
];
const RIVALS = { speed: 76, quickening: 0, halfWidth: 50, narrowing: 0, nextBall: 0 };

/** The same grid with narrower bricks. Balls fly steeper, or they would spend their time between the sides. */
const upright: Rows = (_config, { wallOf, boss }) => ({
  brickWidth: 24,
  wallOf: rememberLast((stage) => withWideBoss(wallOf(stage))),
  keyAcceleration: 1,
  leastHalfWidth: 12,
  topSpeed: 448,
  edgeLean: 56,
  mostLean: 62,
  handicapHalfWidth: 8,
  boss: { ...boss, sparkGap: 120 },
});

const againstWalls: Rows = ({ settings }, { standardWalls, wallOf, lasts, boss }) => ({
  // On a narrow field more capsules are caught, and more bolts and fireballs find bricks.
  wallOf: rememberLast((stage) => withOneOfEach(wallOf(stage))),
  boss: { ...boss, health: divide(7 * boss.health, 4) },
  boltEvery: seconds(0.9),
  lasts: { ...lasts, fireball: seconds(3.5) },
  teams: teamsOver(TEAMS, standardWalls),
  // An offer of upgrades follows.
  wallGap: seconds(1.75),
  extraHalfWidth: { easy: 8, normal: 0, hard: -3 }[settings.difficulty],
});

/** With passes, cages and upgrades a team is far stronger than under rules 2, so its walls are too. */
const asTeam: Rows = (config, earlier) => ({
  ...againstWalls(config, earlier),
  mostPasses: 3,
  lives: config.players > 2 ? 2 : 3,
  // A loaded wall stays as its author made it.
  armour: config.levels ? 0 : Math.min(config.players - 1, 2),
  fullCharge: 40 + 20 * config.players,
  lastBricks: 5,
  laserAfter: earlier.laserAfter + seconds(10),
  climb: (step, stage, last) => divide(step * stage * (stage + last), 2 * last),
  boss: {
    ...earlier.boss,
    health: 2 * earlier.boss.health,
    damage: { ball: 1, fireball: config.players < 4 ? 3 : 2, other: 1 },
  },
});

const MODE_ROWS: ModeRows<Tuning> = {
  solo: againstWalls,
  coop: asTeam,
  versus: ({ settings: { length } }) => ({
    teams: [RIVALS, RIVALS],
    bricksPerFloor: 24,
    floorsUntil: minutes(length === 'quick' ? 1.25 : 4),
    narrowEvery: seconds(length === 'quick' ? 3 : 10),
    quickenEvery: seconds(length === 'quick' ? 0.35 : 1),
  }),
  heat: ({ handicaps: [help] }, { fullCharge }) => ({
    teams: [{ speed: 185, quickening: 12, halfWidth: 32, narrowing: 2, nextBall: 0 }],
    // Beside widening the paddle, a guest's help earns fireballs sooner.
    fullCharge: divide(2 * fullCharge, 2 + help),
  }),
};

export function tuning3(config: WorldConfig): Tuning {
  const wide = tuning2(config);
  return withModeRows({ ...wide, ...upright(config, wide) }, MODE_ROWS, config);
}
