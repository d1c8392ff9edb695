import { seconds } from '../../../shared/core/units.ts';
import { advance, headingOf, headOf } from '../../../shared/games/snake/body.ts';
import { quotaOf } from '../../../shared/games/snake/rounds.ts';
import type { SnakeStage } from '../../../shared/games/snake/world.ts';

/** Starts a quick match in its last round, puts the quota one apple away and an apple before each snake, and brings every deadline near. */
export const shorten: SnakeStage = (world, { config, tuning }) => {
  if (config.settings.length === 'quick') world.stage = tuning.rounds - 1;
  world.players.forEach((snake, player) => {
    // Staggered, so that rivals who do nothing reach the wall one at a time.
    for (let step = 0; step < player; step++) advance(snake, headingOf(snake));
    snake.movesAt = Math.min(snake.movesAt, seconds(1));
    world.apples[player].cell = tuning.grid.neighbour(headOf(snake, tuning.grid), headingOf(snake), false);
  });
  if (tuning.quota < Infinity && tuning.rounds < Infinity) world.eaten = quotaOf(world, tuning) - 1;
  world.deadline = seconds(tuning.closes ? 3 : 6);
};
