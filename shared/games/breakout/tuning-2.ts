// The rows of tuning.ts that rules 2 changes.
import { divide } from '../../core/maths.ts';
import { seconds } from '../../core/units.ts';
import { type ModeRows, withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { type Tuning, tuning1 } from './tuning.ts';
import { drawVersusWalls, drawWalls, type Pool } from './walls/draw.ts';

/** The pool of each wall of a standard match, by team size. An endless one repeats it. */
const PLANS: Pool[][] = [
  ['easy', 'middle', 'middle', 'hard', 'hard', 'boss'],
  ['easy', 'middle', 'middle', 'middle', 'hard', 'hard', 'hard', 'boss'],
  ['easy', 'middle', 'middle', 'middle', 'middle', 'hard', 'hard', 'hard', 'hard', 'boss'],
  ['easy', 'middle', 'middle', 'middle', 'middle', 'hard', 'hard', 'hard', 'hard', 'boss'],
];
const QUICK_PLAN: Pool[] = ['easy', 'boss'];
const HEAT_PLAN: Pool[] = ['easy', 'boss', 'middle', 'hard', 'middle'];

const TEAMS = [
  { speed: 116, quickening: 36, halfWidth: 67, narrowing: 8, nextBall: 0 },
  { speed: 155, quickening: 23, halfWidth: 47, narrowing: 4, nextBall: seconds(8) },
  { speed: 175, quickening: 19, halfWidth: 36, narrowing: 2, nextBall: seconds(8) },
  { speed: 185, quickening: 21, halfWidth: 30, narrowing: 2, nextBall: seconds(8) },
];

/** A team that has lost players keeps its match's `walls`, so each size's climb is spread over that many. */
export const teamsOver = (teams: Tuning['teams'], walls: number): Tuning['teams'] =>
  teams.map((team, size) => {
    const spread = (step: number) => divide(step * (PLANS[size].length - 1), walls - 1);
    return { ...team, quickening: spread(team.quickening), narrowing: spread(team.narrowing) };
  });

/** For everyone who plays against the walls. */
function againstWalls({ seed, players, levels, settings }: WorldConfig, { boss, lasts }: Tuning): Partial<Tuning> {
  const isQuick = settings.length === 'quick';
  return {
    wallOf: drawWalls(seed, isQuick ? QUICK_PLAN : PLANS[players - 1]),
    standardWalls: PLANS[players - 1].length,
    quickWalls: levels ? 1 : QUICK_PLAN.length,
    teams: teamsOver(TEAMS, PLANS[players - 1].length),
    // The early walls are gentle, and the late ones steep.
    climb: (step, stage, last) => divide(step * stage * stage, last),
    extraHalfWidth: { easy: 12, normal: 0, hard: -4 }[settings.difficulty],
    quickenEvery: seconds(0.5),
    mostQuickening: 40,
    netTime: seconds({ easy: 75, normal: 30, hard: 15 }[settings.difficulty]),
    lightningAfter: seconds(8),
    ballsPerCapsule: players === 1 ? 2 : 1,
    lasts: { ...lasts, fireball: seconds(5) },
    lastBricks: 8,
    // A loaded wall may be meant to take minutes.
    laserAfter: levels ? Infinity : seconds(25),
    fullCharge: 20 + 10 * players,
    parTime: seconds(60),
    boss: { ...boss, health: (isQuick ? 9 : 24) * (players + 1) },
  };
}

const MODE_ROWS: ModeRows<Tuning> = {
  solo: againstWalls,
  coop: againstWalls,
  versus: ({ seed, settings: { length } }) => ({
    wallOf: drawVersusWalls(seed),
    bricksPerFloor: 16,
    quickenEvery: seconds(length === 'quick' ? 0.55 : 2),
  }),
  heat: (config, base) => ({
    ...againstWalls(config, base),
    lives: 0,
    // Lives and catching are of no use here.
    wallOf: drawWalls(config.seed, HEAT_PLAN, 'ls'),
    wallGap: seconds(1),
    teams: [{ speed: 165, quickening: 12, halfWidth: 54, narrowing: 2, nextBall: 0 }],
    climb: (step, stage) => step * stage,
    lastBricks: 12,
    fullCharge: 15,
    serveDelay: seconds(2),
    launchAfter: seconds(0.5),
    lightningAfter: seconds(6),
    boss: { ...base.boss, health: 24 },
  }),
};

export const tuning2 = (config: WorldConfig): Tuning => withModeRows(tuning1(config), MODE_ROWS, config);
