// Each mode as a list of stages. All snakes move, then all eat, then all collide, so seat order decides nothing.
import {
  FIELD_1,
  type ModeRules,
  type Ruleset,
  replaceStages,
  SETTINGS_1,
  setting,
  TIMINGS_1,
  WINDOW_3,
} from '../../match/ruleset.ts';
import { type SeatRange, seats } from '../../match/setup.ts';
import { eatApples, eatFor, growApples } from './apples.ts';
import { arena } from './arena/rules.ts';
import { chainedReward } from './chains.ts';
import { dropTurnsWhenStalled, rewardNearMisses, stallBeforeCrash, swerveWithShields } from './close-calls.ts';
import { collideSnakes, collideSnakes2 } from './crashes.ts';
import { killSnakes, killSnakesForFree, killStarved, scoreSurvivors } from './deaths.ts';
import type { SnakeEvent } from './events.ts';
import { fleeApples } from './fleeing.ts';
import { openGatesAroundSnakes, openGatesAtDeadline } from './gates.ts';
import { deliveries, tendDrops, twists } from './heat.ts';
import { MAPS, mapChoices } from './maps.ts';
import { MAPS_2 } from './maps-2.ts';
import { moveSnakes, steerSnakes } from './moving.ts';
import { nextRoundAfterOffer, pullApples, turnAtEdges } from './offers.ts';
import { fadePrizes } from './prizes.ts';
import {
  announceDeadline,
  announceStart,
  changeBoard,
  clearRound,
  loseAtDeadline,
  loseWithoutLives,
  nextRound,
  reviveSnakes,
  start,
} from './rounds.ts';
import { bringPrizes, layEggs, tendPrizes } from './teamwork.ts';
import { type Tuning, tuning1 } from './tuning.ts';
import { tuning2 } from './tuning-2.ts';
import { tuning3 } from './tuning-3.ts';
import { announceClosing, nextVersusRound, rankPlayers, settleVersusRound } from './versus.ts';
import type { SnakeStage, SnakeWorld } from './world.ts';

type SnakeRules = Ruleset<SnakeWorld, Tuning, SnakeEvent>;

const mode = (seats: SeatRange, stages: SnakeStage[]): ModeRules<SnakeWorld, Tuning, SnakeEvent> => ({
  seats,
  start: [start],
  countdown: [steerSnakes],
  stages,
});

const PLAY = [steerSnakes, moveSnakes, eatApples, collideSnakes];

const SOLO = [
  reviveSnakes,
  ...PLAY,
  killSnakes,
  killStarved,
  growApples,
  loseWithoutLives,
  clearRound,
  nextRound,
  announceDeadline,
];
const COOP = [
  reviveSnakes,
  ...PLAY,
  killSnakes,
  growApples,
  loseWithoutLives,
  clearRound,
  loseAtDeadline,
  nextRound,
  announceStart,
  announceDeadline,
];
const VERSUS = [
  ...PLAY,
  killSnakes,
  scoreSurvivors,
  growApples,
  settleVersusRound,
  nextVersusRound,
  announceStart,
  announceDeadline,
  announceClosing,
];

export const rules1: SnakeRules = {
  field: FIELD_1,
  settings: { ...SETTINGS_1, edges: setting('walls', 'wrap'), map: setting(...mapChoices(MAPS)) },
  timings: TIMINGS_1,
  tuning: tuning1,
  modes: { solo: mode(seats(1), SOLO), coop: mode(seats(2, 4), COOP), versus: mode(seats(2, 4), VERSUS) },
};

/** What rules 2 changes in every mode. */
const upgraded = (stages: SnakeStage[]): SnakeStage[] =>
  replaceStages(
    stages,
    [steerSnakes, dropTurnsWhenStalled, steerSnakes, rewardNearMisses, stallBeforeCrash],
    [eatApples, eatFor(chainedReward)],
    [collideSnakes, collideSnakes2],
    [growApples, fleeApples, growApples],
  );

const VERSUS_2 = replaceStages(
  upgraded(VERSUS),
  [moveSnakes, openGatesAtDeadline, swerveWithShields, moveSnakes],
  [nextVersusRound, rankPlayers, nextVersusRound],
);
const HEAT = upgraded([changeBoard, openGatesAroundSnakes, reviveSnakes, ...PLAY, killSnakesForFree, growApples]);

export const rules2: SnakeRules = {
  field: FIELD_1,
  settings: { ...rules1.settings, map: setting(...mapChoices(MAPS_2)) },
  timings: TIMINGS_1,
  tuning: tuning2,
  modes: {
    solo: mode(seats(1), upgraded(SOLO)),
    coop: mode(seats(2, 4), upgraded(COOP)),
    versus: { ...mode(seats(2, 4), VERSUS_2), handicaps: true },
    heat: mode(seats(1), HEAT),
  },
};

const withOffers = (stages: SnakeStage[]): SnakeStage[] =>
  replaceStages(
    stages,
    [moveSnakes, turnAtEdges, swerveWithShields, moveSnakes, pullApples],
    [nextRound, nextRoundAfterOffer],
  );

const HEAT_3 = replaceStages(HEAT, [moveSnakes, swerveWithShields, moveSnakes, tendDrops, fadePrizes]);
const COOP_3 = replaceStages(
  withOffers(upgraded(COOP)),
  [moveSnakes, moveSnakes, tendPrizes],
  [killSnakes, killSnakes, layEggs, bringPrizes],
  [clearRound, clearRound, fadePrizes],
);

export const rules3: SnakeRules = {
  ...rules2,
  window: WINDOW_3,
  tuning: tuning3,
  modes: {
    ...rules2.modes,
    solo: mode(seats(1), withOffers(upgraded(SOLO))),
    coop: { ...mode(seats(2, 4), COOP_3), pars: [19_000, 41_000, 71_000] },
    heat: { ...mode(seats(1), HEAT_3), handicaps: true, deliveries, twists },
    arena,
  },
};
