import { approach, clamp, divide, type Point } from '../../core/maths.ts';
import { inputOf } from '../../match/world.ts';
import { depth, End, endAhead, endOf, inPixels, lineOf, velocityOf } from './field.ts';
import { halfWidthOf, speedOf } from './pace.ts';
import type { BreakoutContext, BreakoutParams, BreakoutStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { type Ball, type Breakout, has, NOBODY, SUBPIXELS } from './world.ts';

/** Keys and pointers share one top speed. Keys take a moment to reach it. */
export const movePaddles: BreakoutStage = (world, context) => {
  const { paddleSpeed, keyAcceleration, border, field } = context.tuning;
  for (const paddle of world.players) {
    const { x, aim } = inputOf(paddle);
    paddle.run = x === 0 ? 0 : approach(x * paddle.run > 0 ? paddle.run : 0, x * paddleSpeed, keyAcceleration);
    const wanted = x === 0 && aim > 0 ? approach(paddle.x, aim, paddleSpeed) : paddle.x + paddle.run;
    const margin = border + halfWidthOf(world, paddle, context);
    paddle.x = clamp(wanted, margin, field.width - margin);
  }
};

/** How far from a paddle's middle the centre of a ball can be and still touch it, in subpixels. */
export const reachOf = (world: Breakout, player: number, params: BreakoutParams): number =>
  (halfWidthOf(world, world.players[player], params) + params.tuning.ballRadius) * SUBPIXELS;

/** How far past a paddle's line a ball can be and still touch it, in subpixels. */
const bandOf = (tuning: Tuning): number => (tuning.paddleHeight + 2 * tuning.ballRadius) * SUBPIXELS;

/** Whether this player's paddle meets a ball that is at `at` and heading for their end, with a little grace. */
export function meets(world: Breakout, player: number, at: Point, params: BreakoutParams): boolean {
  const { graceDepth, graceWidth } = params.tuning;
  const past = depth(at.y, endOf(player, params.tuning), params.tuning, SUBPIXELS) - lineOf(player, params);
  if (past < 0 || past > bandOf(params.tuning) + graceDepth * SUBPIXELS) return false;
  const reach = reachOf(world, player, params) + graceWidth * SUBPIXELS;
  return Math.abs(at.x - world.players[player].x * SUBPIXELS) <= reach;
}

/** The players who guard the end that a ball or a capsule is heading for. */
export function guardsOf(world: Breakout, thing: { down: boolean }, { tuning }: BreakoutParams): number[] {
  const guards: number[] = [];
  world.players.forEach(({ gone }, player) => {
    if (!gone && endOf(player, tuning) === endAhead(thing)) guards.push(player);
  });
  return guards;
}

/** Sends a ball off the face of a paddle: straight from the middle, and outward from each end. */
export function sendOff(world: Breakout, ball: Ball, player: number, x: number, params: BreakoutParams): void {
  const end = endOf(player, params.tuning);
  const { edgeLean } = params.tuning;
  const lean = divide((x - world.players[player].x * SUBPIXELS) * edgeLean, reachOf(world, player, params));
  ball.holder = NOBODY;
  ball.x = x;
  ball.y = depth(lineOf(player, params), end, params.tuning, SUBPIXELS);
  ball.since = world.tick;
  ball.lean = clamp(lean, -edgeLean, edgeLean);
  ball.down = end === End.top;
  ball.speed = speedOf(world, ball, params);
  ball.combo = 0;
  ball.late = world.players[player].late > 0;
}

/**
 * Returns the ball from `player`'s paddle. A teammate who is ready on a lower row shares the save: their browser
 * could not know that someone would get there first, and has shown it as theirs. Returns all who share it.
 */
export function returnBall(
  world: Breakout,
  slot: number,
  player: number,
  at: Point,
  context: BreakoutContext,
): number[] {
  const ball = world.balls[slot];
  const velocity = velocityOf(ball);
  const savers = guardsOf(world, ball, context).filter((guard) => {
    const drop = Math.max(0, lineOf(guard, context) - depth(at.y, endAhead(ball), context.tuning, SUBPIXELS));
    const there = { x: at.x + divide(velocity.x * drop, Math.abs(velocity.y)), y: at.y + drop };
    return meets(world, guard, there, context);
  });
  for (const saver of savers) context.emit('return', slot, { ...inPixels(at), player: saver });
  sendOff(world, ball, player, at.x, context);
  if (context.tuning.twoEnded) ball.owner = player;
  if (has(world.players[player], 'catch', world.tick)) {
    ball.holder = player;
    ball.x -= world.players[player].x * SUBPIXELS;
  }
  return savers;
}
