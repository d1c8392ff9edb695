// Each mode as a list of stages. All snakes move, then all eat, then all collide, so seat order decides nothing.
import { type ModeRules, type Ruleset, SETTINGS_1, setting, TIMINGS_1 } from '../../match/ruleset.ts';
import { type SeatRange, seats } from '../../match/setup.ts';
import { eatApples, growApples } from './apples.ts';
import { collideSnakes, killSnakes, killSnakesForFree, killStarved, scoreSurvivors } from './crashes.ts';
import type { SnakeEvent } from './events.ts';
import { MAP_CHOICES } from './maps.ts';
import { moveSnakes, steerSnakes } from './moving.ts';
import {
  announceDeadline,
  announceStart,
  clearRound,
  loseAtDeadline,
  loseWithoutLives,
  nextRound,
  reviveSnakes,
  start,
} from './rounds.ts';
import type { SnakeStage } from './stage.ts';
import { type Tuning, tuning1 } from './tuning.ts';
import { tuning2 } from './tuning-2.ts';
import { announceClosing, nextVersusRound, settleVersusRound } from './versus.ts';
import type { SnakeWorld } from './world.ts';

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
const HEAT = [reviveSnakes, ...PLAY, killSnakesForFree, growApples];

export const rules1: SnakeRules = {
  settings: { ...SETTINGS_1, edges: setting('walls', 'wrap'), map: setting(...MAP_CHOICES) },
  timings: TIMINGS_1,
  tuning: tuning1,
  modes: { solo: mode(seats(1), SOLO), coop: mode(seats(2, 4), COOP), versus: mode(seats(2, 4), VERSUS) },
};

export const rules2: SnakeRules = {
  ...rules1,
  tuning: tuning2,
  modes: { ...rules1.modes, heat: mode(seats(1), HEAT) },
};
