import { occupy } from '../../core/slots.ts';
import { boltY, cellsUnder, paddleY } from './field.ts';
import { halfWidthOf } from './pace.ts';
import type { BreakoutContext, BreakoutStage } from './stage.ts';
import type { Impacts } from './strikes.ts';
import { type Breakout, has, isFree, NOBODY, SUBPIXELS } from './world.ts';

/** A laser fires from both ends of the paddle, and by itself: a finger that is steering cannot also tap. */
export const fireLasers: BreakoutStage = (world, context) => {
  if (world.tick % context.tuning.boltEvery !== 0) return;
  world.players.forEach((paddle, owner) => {
    if (!has(paddle, 'laser', world.tick)) return;
    const arm = halfWidthOf(world, paddle, context) - context.tuning.ballRadius;
    for (const x of [paddle.x - arm, paddle.x + arm]) occupy(world.bolts, isFree, { owner, x, since: world.tick });
    context.emit('laser', owner, { player: owner, x: paddle.x, y: paddleY(owner, context) });
  });
};

export function flyBolts(world: Breakout, { strikes }: Impacts, context: BreakoutContext): void {
  const { tuning } = context;
  for (const bolt of world.bolts) {
    if (isFree(bolt)) continue;
    const y = boltY(bolt, world.tick, context);
    const at = { x: bolt.x * SUBPIXELS, y: y * SUBPIXELS };
    const struck = cellsUnder(world, at, 1, tuning).filter((cell) => world.cells[cell] > 0);
    for (const cell of struck) strikes.push({ cell, player: bolt.owner, force: 'knock' });
    if (struck.length > 0 || y < 0 || y > tuning.field.height) bolt.owner = NOBODY;
  }
}
