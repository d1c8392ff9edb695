import { brickIn, COLUMNS } from './bricks.ts';
import { ballAt, brickAt, cellsUnder, velocityOf } from './field.ts';
import { shiftOf } from './motion.ts';
import type { ImpactStep } from './strikes.ts';
import { has, inFlight, SUBPIXELS } from './world.ts';

/** A moving brick that runs into a ball takes a hit, and knocks the ball aside. */
export const deflectBalls: ImpactStep = (world, { strikes }, context) => {
  if (world.motions.length === 0) return;
  const { tuning } = context;
  const radius = tuning.ballRadius * SUBPIXELS;
  for (const ball of world.balls) {
    if (!inFlight(ball)) continue;
    const at = ballAt(world, ball, context, world.tick - 1);
    for (const cell of cellsUnder(world, at, radius, tuning)) {
      if (world.cells[cell] === 0 || cellsUnder(world, at, radius, tuning, world.tick - 1).includes(cell)) continue;
      const side = at.x < brickAt(world, cell, tuning).x * SUBPIXELS ? -1 : 1;
      const row = Math.floor(cell / COLUMNS);
      const brickSpeed = shiftOf(world, row, world.tick, tuning) - shiftOf(world, row, world.tick - 1, tuning);
      // It has just bounced off this brick, or been knocked by it.
      if (side * velocityOf(ball).x > side * brickSpeed) continue;
      const burns = has(world.players[ball.owner], 'fireball', world.tick);
      strikes.push({ cell, player: ball.owner, force: burns ? 'fire' : 'knock', ball });
      if (burns && !brickIn(world.cells[cell]).fireproof) continue;
      const lean = side * Math.max(Math.abs(ball.lean), tuning.deflectedLean);
      Object.assign(ball, at, { since: world.tick - 1, lean });
    }
  }
};
