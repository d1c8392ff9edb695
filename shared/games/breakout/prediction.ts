import type { Point } from '../../core/collision.ts';
import { depth, endAhead, lineOf } from './field.ts';
import { bandOf, meets } from './paddles.ts';
import type { BreakoutContext } from './stage.ts';
import { type Ball, type Breakout, SUBPIXELS } from './world.ts';

/**
 * Whether a predicted ball stands still until the server has decided. Where another player's paddle is can only be
 * guessed, and a ball that pauses and then catches up looks better than one that goes out and comes back.
 * It waits at the last of the `guards`' lines, and never before it is past saving by the players at this screen.
 */
export function waitsForServer(
  world: Breakout,
  ball: Ball,
  at: Point,
  guards: number[],
  context: BreakoutContext,
): boolean {
  const { predictingFor, tuning } = context;
  if (!predictingFor) return false;
  const local = guards.filter((guard) => predictingFor.includes(guard));
  const near = local.filter((guard) => meets(world, guard, at, true, context));
  // Only the server's grace can save it now.
  if (near.length > 0) return !near.some((guard) => meets(world, guard, at, false, context));
  if (local.length === guards.length) return false;
  const line = Math.max(
    ...guards.map((guard) => lineOf(guard, context) + (local.includes(guard) ? bandOf(tuning) : 0)),
  );
  const past = depth(at.y, endAhead(ball), tuning, SUBPIXELS) - line;
  // Any deeper, and it is the server that has let it by.
  return past > 0 && past <= bandOf(tuning);
}
