import { CELLS, COLUMNS, cellOf, countBricks } from '../../../shared/games/breakout/bricks.ts';
import type { BreakoutEvent } from '../../../shared/games/breakout/events.ts';
import type { Tuning } from '../../../shared/games/breakout/tuning.ts';
import { type Breakout, NOBODY, SUBPIXELS } from '../../../shared/games/breakout/world.ts';
import type { Stage } from '../../../shared/match/stage.ts';

/** Alone or in a team, one row of explosives that no launch can miss. In versus, a goal to go and a ball on its way. */
export const shorten: Stage<Breakout, Tuning, BreakoutEvent> = (world, { config, tuning }) => {
  const versus = tuning.twoEnded;
  world.cells = Array.from({ length: CELLS }, (_, cell) => (Math.floor(cell / COLUMNS) === 8 ? cellOf('*') : 0));
  if (versus) world.cells.fill(0, 8 * COLUMNS, 9 * COLUMNS - 1);
  world.left = countBricks(world.cells);
  world.motions = [];
  world.netUntil = 0;
  if (config.settings.length === 'quick' && !versus) world.stage = tuning.quickWalls - 1;
  if (config.inTurns) world.lives = 1;
  if (!versus) return;
  for (const paddle of world.players) paddle.score = tuning.goalsToWin - 1;
  // Up the very edge, where no paddle starts.
  world.balls.push({
    ...world.balls[0],
    holder: NOBODY,
    x: 20 * SUBPIXELS,
    y: 400 * SUBPIXELS,
    lean: 0,
    down: false,
    speed: 48,
  });
};
