// Each mode of each rules number, as a list of stages.
import { type Ruleset, replaceStages, SETTINGS_1, TIMINGS_1 } from '../../match/ruleset.ts';
import { seats } from '../../match/setup.ts';
import { inheritBalls, launchBalls, loseBalls, loseLife, scoreGoals, serveBalls } from './balls.ts';
import { catchCapsules } from './capsules.ts';
import { collide } from './collisions.ts';
import type { BreakoutEvent } from './events.ts';
import { fireLasers } from './lasers.ts';
import { movePaddles } from './paddles.ts';
import { beginWall, endOnGoals, endWall, endWithoutLives, placePaddles, rebuildWall, skipWall } from './progress.ts';
import { floors, points } from './scoring.ts';
import type { BreakoutStage } from './stage.ts';
import { breakBricks, healBricks } from './strikes.ts';
import { type Tuning, tuning1 } from './tuning.ts';
import { tuning2 } from './tuning-2.ts';
import type { Breakout } from './world.ts';

type Rules = Ruleset<Breakout, Tuning, BreakoutEvent>;

const start = [placePaddles, beginWall];

/** The part of a tick that every mode has. */
const play = (collisions: BreakoutStage): BreakoutStage[] => [
  inheritBalls,
  movePaddles,
  healBricks,
  collisions,
  serveBalls,
  launchBalls,
  fireLasers,
  catchCapsules,
];

const loseBallsAndLives = loseBalls(loseLife);
const team1 = [...play(collide(breakBricks(points))), endWall, loseBallsAndLives, endWithoutLives];
const versus1 = [...play(collide(breakBricks(floors))), rebuildWall, scoreGoals, endOnGoals];

export const rules1: Rules = {
  settings: SETTINGS_1,
  timings: TIMINGS_1,
  tuning: tuning1,
  modes: {
    solo: { seats: seats(1), start, stages: team1, skip: skipWall },
    coop: { seats: seats(2, 4), start, stages: team1, skip: skipWall },
    versus: { seats: seats(2), start, stages: versus1 },
  },
};

const heat = replaceStages(team1, [loseBallsAndLives, loseBalls()], [endWithoutLives]);

export const rules2: Rules = {
  ...rules1,
  tuning: tuning2,
  modes: { ...rules1.modes, heat: { seats: seats(1), start, stages: heat } },
};
