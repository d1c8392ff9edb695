import { defineGame, type Stage, seats } from '../../match/game.ts';
import { eatApples, growApples } from './apples.ts';
import { bot } from './bot.ts';
import { collideSnakes, killSnakes } from './crashes.ts';
import { MAP_CHOICES } from './maps.ts';
import { heads, moveSnakes, steerSnakes } from './moving.ts';
import { nextRound, reviveSnakes, settleRound, soundClock, start } from './rounds.ts';
import { type Tuning, tuning } from './tuning.ts';
import { type SnakeWorld, SnakeWorldState } from './world.ts';

/** One tick. All snakes move, then all eat, then all collide, so seat order decides nothing. */
const stages: Stage<SnakeWorld, Tuning>[] = [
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

export const snake = defineGame<SnakeWorld, Tuning>({
  id: 'snake',
  title: 'Snake',
  modes: { solo: seats(1), coop: seats(2, 4), versus: seats(2, 4) },
  settings: { edges: ['walls', 'wrap'], map: MAP_CHOICES },
  state: SnakeWorldState,
  rules: { 1: { tuning, stages, duringCountdown: steerSnakes } },
  start,
  bot,
  bodies: heads,
  confirmedEvents: ['crash', 'outlive', 'settled', 'cleared', 'timeUp'],
});
