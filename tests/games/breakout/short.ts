import { CELLS, COLUMNS, cellOf, countBricks } from '../../../shared/games/breakout/bricks.ts';
import type { BreakoutStage } from '../../../shared/games/breakout/stage.ts';
import { NOBODY, SUBPIXELS } from '../../../shared/games/breakout/world.ts';

/** Up the very edge, where no paddle starts. */
const UP_THE_EDGE = { holder: NOBODY, x: 20 * SUBPIXELS, y: 400 * SUBPIXELS, lean: 0, down: false, speed: 48 };

/**
 * Alone or in a team, one row of explosives that no launch can miss. In turns, one life and a ball that sets them off
 * and is then lost. In versus, a goal to go and a ball on its way.
 */
export const shorten: BreakoutStage = (world, { config, tuning }) => {
  world.cells = Array.from({ length: CELLS }, (_, cell) => (Math.floor(cell / COLUMNS) === 8 ? cellOf('*') : 0));
  world.motions = [];
  world.netUntil = 0;
  if (tuning.twoEnded) {
    world.cells.fill(0, 8 * COLUMNS, 9 * COLUMNS - 1);
    for (const paddle of world.players) paddle.score = tuning.goalsToWin - 1;
    world.balls.push({ ...world.balls[0], ...UP_THE_EDGE });
  } else if (config.inTurns) {
    world.lives = 1;
    // So that the wall outlasts the ball.
    world.cells[0] = cellOf('c');
    Object.assign(world.balls[0], UP_THE_EDGE);
  } else if (config.settings.length === 'quick') world.stage = tuning.quickWalls - 1;
  world.left = countBricks(world.cells);
};
