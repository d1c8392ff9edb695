// Each mode of each rules number, as a list of stages.
import { seconds } from '../../core/units.ts';
import { FIELD_1, FIELD_3, type Ruleset, replaceStages, SETTINGS_1, TIMINGS_1, WINDOW_3 } from '../../match/ruleset.ts';
import { seats } from '../../match/setup.ts';
import {
  armForLastBricks,
  delayLightningWhileIdle,
  giveHandicapFloors,
  mendNet,
  raiseFloors,
  raiseNet,
  unlessIdle,
  withFloorForTrailer,
} from './assists.ts';
import { inheritBalls, launchBalls, loseBalls, loseLife, scoreGoals, serveBalls } from './balls.ts';
import { collapseBoss, hitBoss, moveSparks, throwSparks } from './boss.ts';
import { catchCapsules } from './capsules.ts';
import { breakChain, breakChainOnFloor, chainedPoints, chainedPointsOnce, igniteBalls } from './chain.ts';
import { collide, findImpacts } from './collisions.ts';
import { deflectBalls } from './deflection.ts';
import type { BreakoutEvent } from './events.ts';
import { deliveries, earnByStrikes, twists } from './heat.ts';
import { fireLasers } from './lasers.ts';
import { hangLocks, openCages, turnLocks } from './locks.ts';
import { offerUpgrades, useUpgrades, withOffers } from './offers.ts';
import { movePaddles } from './paddles.ts';
import { passBalls, spikeBricks } from './passes.ts';
import {
  beginWall,
  crumbleWall,
  endOnGoals,
  endWall,
  endWallThen,
  endWithoutLives,
  placePaddles,
  rebuildWall,
  skipWall,
  skipWallWithoutWinning,
} from './progress.ts';
import { countedFloors, countSaves, floors, points } from './scoring.ts';
import type { BreakoutStage } from './stage.ts';
import { breakBricks, healBricks, type ImpactStep, oncePerPlayer, type Scoring } from './strikes.ts';
import { type Tuning, tuning1 } from './tuning.ts';
import { tuning2 } from './tuning-2.ts';
import { tuning3 } from './tuning-3.ts';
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
  field: FIELD_1,
  settings: SETTINGS_1,
  timings: TIMINGS_1,
  tuning: tuning1,
  modes: {
    solo: { seats: seats(1), start, stages: team1, skip: skipWall },
    coop: { seats: seats(2, 4), start, stages: team1, skip: skipWall },
    versus: { seats: seats(2), start, stages: versus1 },
  },
};

const collideAsTeam = (scoring: Scoring, ...steps: ImpactStep[]): BreakoutStage =>
  collide(deflectBalls, ...findImpacts, ...steps, hitBoss, breakBricks(scoring), breakChainOnFloor, countSaves);
const collideAsRivals = (scoring: Scoring): BreakoutStage =>
  collide(deflectBalls, ...findImpacts, breakBricks(scoring), countSaves);

const collideWithChains = collideAsTeam(chainedPoints);
const collideWithCounts = collideAsRivals(countedFloors);
const loseBallsChainAndLives = loseBalls(breakChain, loseLife);

const team2 = replaceStages(
  team1,
  [collideForPoints, collideWithChains, mendNet, igniteBalls, armForLastBricks],
  [endWall, throwSparks, moveSparks, collapseBoss, endWall],
  [loseBallsAndLives, loseBallsChainAndLives],
);

const heat2 = replaceStages(
  team2,
  [mendNet],
  [loseBallsChainAndLives, loseBalls(breakChain)],
  [endWithoutLives],
  [launchBalls, unlessIdle(launchBalls), delayLightningWhileIdle],
  [armForLastBricks, unlessIdle(armForLastBricks)],
);

const versus2 = replaceStages(
  versus1,
  [collideForFloors, collideWithCounts],
  [rebuildWall, giveHandicapFloors, crumbleWall, rebuildWall],
);

export const rules2 = {
  ...rules1,
  // The clock stops between walls, and these fall often enough to make a 40 s turn run long.
  timings: { ...TIMINGS_1, turn: seconds(37) },
  tuning: tuning2,
  modes: {
    solo: { seats: seats(1), start: [...start, raiseNet], stages: team2, skip: skipWallWithoutWinning },
    coop: { seats: seats(2, 4), start: [...start, raiseNet], stages: team2, skip: skipWallWithoutWinning },
    versus: { seats: seats(2), start, stages: versus2, handicaps: true },
    heat: { seats: seats(1), start, stages: heat2 },
  },
} satisfies Rules;

const solo3 = replaceStages(
  team2,
  [collideWithChains, collideAsTeam(chainedPointsOnce)],
  [fireLasers, fireLasers, useUpgrades],
  [endWall, endWallThen(offerUpgrades)],
);
const coop3 = replaceStages(
  team2,
  [collideWithChains, collideAsTeam(chainedPointsOnce, passBalls, turnLocks, spikeBricks), openCages],
  [fireLasers, fireLasers, useUpgrades],
  [endWall, endWallThen(hangLocks, offerUpgrades)],
);
const heat3 = replaceStages(heat2, [collideWithChains, collideAsTeam(chainedPointsOnce, earnByStrikes)]);
const versus3 = replaceStages(
  versus2,
  [collideWithCounts, collideAsRivals(oncePerPlayer(countedFloors))],
  [scoreGoals, withFloorForTrailer(scoreGoals)],
);

export const rules3: Rules = {
  ...rules2,
  field: FIELD_3,
  window: WINDOW_3,
  tuning: tuning3,
  modes: {
    solo: { ...rules2.modes.solo, stages: withOffers(solo3) },
    coop: {
      ...rules2.modes.coop,
      start: [...start, raiseNet, hangLocks],
      stages: withOffers(coop3),
      pars: [52_000, 73_000, 78_000],
    },
    versus: { ...rules2.modes.versus, start: [...start, raiseFloors], stages: versus3 },
    heat: { ...rules2.modes.heat, stages: heat3, handicaps: true, deliveries, twists },
  },
};
