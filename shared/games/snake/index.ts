import { defineGame } from '../../match/game.ts';
import { SETTINGS_1, setting, TIMINGS_1 } from '../../match/ruleset.ts';
import { seats } from '../../match/setup.ts';
import type { Stage } from '../../match/stage.ts';
import { eatApples, growApples } from './apples.ts';
import { bot } from './bot.ts';
import { collideSnakes, killSnakes } from './crashes.ts';
import type { SnakeEvent } from './events.ts';
import { EVENTS } from './events.ts';
import { MAP_CHOICES } from './maps.ts';
import { heads, moveSnakes, steerSnakes } from './moving.ts';
import { nextRound, reviveSnakes, settleRound, soundClock, start } from './rounds.ts';
import { type Tuning, tuning } from './tuning.ts';
import { type SnakeWorld, SnakeWorldState } from './world.ts';

/** One tick. All snakes move, then all eat, then all collide, so seat order decides nothing. */
const stages: Stage<SnakeWorld, Tuning, SnakeEvent>[] = [
  reviveSnakes,
  steerSnakes,
  moveSnakes,
  eatApples,
  collideSnakes,
  killSnakes,
  growApples,
  settleRound,
  nextRound,
  soundClock,
];

export const snake = defineGame<SnakeWorld, Tuning, SnakeEvent>({
  id: 'snake',
  title: 'Snake',
  state: SnakeWorldState,
  events: EVENTS,
  rules: {
    1: {
      settings: { ...SETTINGS_1, edges: setting('walls', 'wrap'), map: setting(...MAP_CHOICES) },
      timings: TIMINGS_1,
      tuning,
      modes: {
        solo: { seats: seats(1), start: [start], stages, countdown: [steerSnakes] },
        coop: { seats: seats(2, 4), start: [start], stages, countdown: [steerSnakes] },
        versus: { seats: seats(2, 4), start: [start], stages, countdown: [steerSnakes] },
      },
    },
  },
  bot,
  bodies: heads,
});
