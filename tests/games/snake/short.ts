import { seconds } from '../../../shared/core/units.ts';
import { advance, headingOf, headOf } from '../../../shared/games/snake/body.ts';
import type { SnakeEvent } from '../../../shared/games/snake/events.ts';
import { neighbour } from '../../../shared/games/snake/grid.ts';
import type { Tuning } from '../../../shared/games/snake/tuning.ts';
import type { SnakeWorld } from '../../../shared/games/snake/world.ts';
import type { Stage } from '../../../shared/match/stage.ts';

/** Puts the quota one apple away and an apple before each snake, and brings every deadline near. */
export const shorten: Stage<SnakeWorld, Tuning, SnakeEvent> = (world, { config, tuning }) => {
  world.players.forEach((snake, player) => {
    // Staggered, so that rivals who do nothing reach the wall one at a time.
    for (let step = 0; step < player; step++) advance(snake, headingOf(snake));
    snake.movesAt = Math.min(snake.movesAt, seconds(1));
    world.apples[player].cell = neighbour(headOf(snake), headingOf(snake), false);
  });
  if (tuning.quota < Infinity) world.eaten = tuning.quota - 1;
  world.deadline = seconds(config.mode === 'versus' ? 3 : 6);
};
