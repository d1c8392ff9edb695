// Each mode of each rules number, as a list of stages.
import { seconds } from '../../core/units.ts';
import { type Ruleset, replaceStages, SETTINGS_1, TIMINGS_1 } from '../../match/ruleset.ts';
import { seats } from '../../match/setup.ts';
import {
  armForLastBricks,
  delayLightningWhileIdle,
  giveHandicapFloors,
  mendNet,
  raiseNet,
  unlessIdle,
} from './assists.ts';
import { inheritBalls, launchBalls, loseBalls, loseLife, scoreGoals, serveBalls } from './balls.ts';
import { collapseBoss, hitBoss, moveSparks, throwSparks } from './boss.ts';
import { catchCapsules } from './capsules.ts';
import { breakChain, breakChainOnFloor, chainedPoints, igniteBalls } from './chain.ts';
import { collide, findImpacts } from './collisions.ts';
import { deflectBalls } from './deflection.ts';
import type { BreakoutEvent } from './events.ts';
import { fireLasers } from './lasers.ts';
import { movePaddles } from './paddles.ts';
import {
  beginWall,
  crumbleWall,
  endOnGoals,
  endWall,
  endWithoutLives,
  placePaddles,
  rebuildWall,
  skipWall,
  skipWallWithoutWinning,
} from './progress.ts';
import { countedFloors, countSaves, floors, points } from './scoring.ts';
import { breakBricks, healBricks } from './strikes.ts';
import { type Tuning, tuning1 } from './tuning.ts';
import { tuning2 } from './tuning-2.ts';
import type { Breakout } from './world.ts';

type Rules = Ruleset<Breakout, Tuning, BreakoutEvent>;

const start = [placePaddles, beginWall];

const collideForPoints = collide(...findImpacts, breakBricks(points));
const loseBallsAndLives = loseBalls(loseLife);

/** One player or a team, against the walls. */
const team1 = [
  inheritBalls,
  movePaddles,
  healBricks,
  collideForPoints,
  serveBalls,
  launchBalls,
  fireLasers,
  catchCapsules,
  endWall,
  loseBallsAndLives,
  endWithoutLives,
];

const collideForFloors = collide(...findImpacts, breakBricks(floors));
const versus1 = replaceStages(
  team1,
  [collideForPoints, collideForFloors],
  [endWall, rebuildWall],
  [loseBallsAndLives, scoreGoals],
  [endWithoutLives, endOnGoals],
);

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

const collideWithChains = collide(
  deflectBalls,
  ...findImpacts,
  hitBoss,
  breakBricks(chainedPoints),
  breakChainOnFloor,
  countSaves,
);
const loseBallsChainAndLives = loseBalls(breakChain, loseLife);

const team2 = replaceStages(
  team1,
  [collideForPoints, collideWithChains, mendNet, igniteBalls, armForLastBricks],
  [endWall, throwSparks, moveSparks, collapseBoss, endWall],
  [loseBallsAndLives, loseBallsChainAndLives],
);

const heat = replaceStages(
  team2,
  [mendNet],
  [loseBallsChainAndLives, loseBalls(breakChain)],
  [endWithoutLives],
  [launchBalls, unlessIdle(launchBalls), delayLightningWhileIdle],
  [armForLastBricks, unlessIdle(armForLastBricks)],
);

const versus2 = replaceStages(
  versus1,
  [collideForFloors, collide(deflectBalls, ...findImpacts, breakBricks(countedFloors), countSaves)],
  [rebuildWall, giveHandicapFloors, crumbleWall, rebuildWall],
);

export const rules2: Rules = {
  ...rules1,
  // The clock stops between walls, and these fall often enough to make a 40 s turn run long.
  timings: { ...TIMINGS_1, turn: seconds(37) },
  tuning: tuning2,
  modes: {
    solo: { seats: seats(1), start: [...start, raiseNet], stages: team2, skip: skipWallWithoutWinning },
    coop: { seats: seats(2, 4), start: [...start, raiseNet], stages: team2, skip: skipWallWithoutWinning },
    versus: { seats: seats(2), start, stages: versus2, handicaps: true },
    heat: { seats: seats(1), start, stages: heat },
  },
};
