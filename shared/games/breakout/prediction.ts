import type { Point } from '../../core/collision.ts';
import { depth, endAhead, lineOf } from './field.ts';
import { bandOf, meets } from './paddles.ts';
import type { BreakoutContext } from './stage.ts';
import { type Ball, type Breakout, SUBPIXELS } from './world.ts';

/**
 * Whether a predicted ball stands still until the server has decided. Where another player's paddle is can only be
 * guessed, and a ball that pauses and then catches up looks better than one that goes out and comes back.
 * It waits at the last of the `guards`' lines, and never before it is past saving by the player at this screen.
 */
export function waitsForServer(
  world: Breakout,
  ball: Ball,
  at: Point,
  guards: number[],
  context: BreakoutContext,
): boolean {
  const { predictingFor: me, tuning } = context;
  if (me < 0) return false;
  // Only the server's grace can save it now.
  if (guards.includes(me) && meets(world, me, at, true, context)) return !meets(world, me, at, false, context);
  if (guards.every((guard) => guard === me)) return false;
  const line = Math.max(...guards.map((guard) => lineOf(guard, context) + (guard === me ? bandOf(tuning) : 0)));
  const past = depth(at.y, endAhead(ball), SUBPIXELS) - line;
  // Any deeper, and it is the server that has let it by.
  return past > 0 && past <= bandOf(tuning);
}
