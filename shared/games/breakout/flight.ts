// A ball flies a pixel at a time, so at any speed it passes through nothing, and meets the side that it really reaches.

import { clamp, divide, type Point } from '../../core/maths.ts';
import { between, seededRng } from '../../core/random.ts';
import { isGuessed } from '../../match/stage.ts';
import { brickIn, COLUMNS } from './bricks.ts';
import { ballAt, cellsUnder, depth, endAhead, inPixels, lineOf, velocityOf } from './field.ts';
import { isMoving } from './motion.ts';
import { speedOf } from './pace.ts';
import { guardsOf, meets, returnBall } from './paddles.ts';
import type { BreakoutContext } from './stage.ts';
import type { Impacts } from './strikes.ts';
import { type Ball, type Breakout, has, inFlight, SUBPIXELS } from './world.ts';

export function flyBalls(world: Breakout, impacts: Impacts, context: BreakoutContext): void {
  world.balls.forEach((ball, slot) => {
    if (inFlight(ball) && !isInTheOpen(world, ball, context)) fly(world, slot, impacts, context);
  });
  world.floors &= ~impacts.floors;
}

/** Whether nothing is within a tick's flight. That is so on most ticks, and the ball then needs no work at all. */
function isInTheOpen(world: Breakout, ball: Ball, context: BreakoutContext): boolean {
  const at = ballAt(world, ball, context, world.tick - 1);
  const { x, y } = at;
  const { tuning } = context;
  const reach = tuning.ballRadius * SUBPIXELS + ball.speed;
  const highestLine = lineOf(world.players.length - 1, context);
  return (
    Math.min(x, tuning.field.width * SUBPIXELS - x, y) - reach > tuning.border * SUBPIXELS &&
    depth(y, endAhead(ball), tuning, SUBPIXELS) + ball.speed < highestLine &&
    cellsUnder(world, at, reach, tuning).every((cell) => world.cells[cell] === 0)
  );
}

/**
 * Whether a ball that has passed the paddles bounces although there is no floor. A rival's late return cannot score
 * until it has been seen. And a prediction takes it that a player beyond a stall saves the ball, as they mostly do.
 */
function isSpared(world: Breakout, ball: Ball, guards: readonly number[], context: BreakoutContext): boolean {
  const isLate = (player: number): boolean => world.players[player].late > 0;
  if (ball.late && isLate(ball.owner) && !guards.includes(ball.owner)) return true;
  if (context.isCutOff && guards.every((guard) => isGuessed(context, guard))) return true;
  return guards.some((guard) => isLate(guard) && isGuessed(context, guard));
}

/** Flies one ball for a tick, or as far as its first bounce. */
function fly(world: Breakout, slot: number, impacts: Impacts, context: BreakoutContext): void {
  const { tuning, emit } = context;
  const ball = world.balls[slot];
  const from = ballAt(world, ball, context, world.tick - 1);
  const guards = guardsOf(world, ball, context);
  const radius = tuning.ballRadius * SUBPIXELS;
  const margin = tuning.border * SUBPIXELS + radius;
  const end = endAhead(ball);
  const burns = has(world.players[ball.owner], 'fireball', world.tick);
  // A brick that has moved onto the ball has had its hit, and must not trap it.
  const ignored = cellsUnder(world, from, radius, tuning).filter((cell) => isMoving(world, Math.floor(cell / COLUMNS)));
  const isSolid = (cell: number) => world.cells[cell] > 0 && !ignored.includes(cell);
  const bricksAt = (x: number, y: number) => cellsUnder(world, { x, y }, radius, tuning).filter(isSolid);
  const stops = (cell: number) => !burns || brickIn(world.cells[cell]).fireproof;
  const isPastFloor = (y: number) => depth(y, end, tuning, SUBPIXELS) > tuning.floorDepth * SUBPIXELS - radius;
  const hasFloor = (world.floors & end) > 0;
  const isBorder = (x: number, y: number) =>
    x < margin || x > tuning.field.width * SUBPIXELS - margin || (y < margin && !tuning.twoEnded);
  const isBlocked = (x: number, y: number) => isBorder(x, y) || bricksAt(x, y).some(stops);
  const strike = (cells: number[]) => {
    for (const cell of cells) {
      if (impacts.strikes.some((other) => other.cell === cell && other.ball === ball)) continue;
      impacts.strikes.push({ cell, player: ball.owner, force: burns ? 'fire' : 'knock', ball });
    }
  };

  const velocity = velocityOf(ball);
  const steps = Math.ceil(ball.speed / SUBPIXELS);
  let at = from;
  for (let step = 1; step <= steps; step++) {
    const to = { x: from.x + divide(velocity.x * step, steps), y: from.y + divide(velocity.y * step, steps) };
    const bricks = bricksAt(to.x, to.y);
    if (isBorder(to.x, to.y) || bricks.some(stops)) {
      const side = isBlocked(to.x, at.y);
      const face = isBlocked(at.x, to.y);
      // With neither it has met a corner head on, and goes back the way it came.
      const struck = side || face ? [...bricksAt(to.x, at.y), ...bricksAt(at.x, to.y)] : bricks;
      strike(struck);
      if (struck.length === 0) emit('bounce', 2 * slot + Number(side), inPixels(at));
      bounce(world, ball, at, side || !face, face || !side, context);
      if (struck.some((cell) => brickIn(world.cells[cell]).kind === 'bumper')) scatter(world, ball, context);
      return;
    }
    strike(bricks);
    // The highest row comes last among the guards, and is the first that a ball can reach.
    const saver = guards.findLast((guard) => meets(world, guard, to, context));
    if (saver !== undefined) {
      if (saver !== ball.owner) impacts.saves.push(saver);
      impacts.returns.push({ slot, players: returnBall(world, slot, saver, to, context) });
      return;
    }
    // A floor that went up after the ball had passed is no use.
    if (isPastFloor(to.y) && !isPastFloor(from.y) && (hasFloor || isSpared(world, ball, guards, context))) {
      impacts.floors |= end;
      if (hasFloor) emit('floor', slot, { ...inPixels(to), value: Number(world.tick <= world.netUntil) });
      bounce(world, ball, at, false, true, context);
      return;
    }
    at = to;
  }
}

/** Random numbers that no player's input affects, so a prediction draws the same ones. */
const tickRng = (world: Breakout, { config }: BreakoutContext) => seededRng(config.seed, world.tick);

/** Which way a ball leans. One that is upright counts as leaning toward the middle. */
const sideOf = ({ lean, x }: Ball, { tuning }: BreakoutContext): number =>
  Math.sign(lean) || (x > (tuning.field.width / 2) * SUBPIXELS ? -1 : 1);

function bounce(world: Breakout, ball: Ball, at: Point, side: boolean, face: boolean, context: BreakoutContext): void {
  const { mostLean, nudgeAfter, nudge } = context.tuning;
  ball.x = at.x;
  ball.y = at.y;
  ball.since = world.tick;
  ball.lean = clamp(side ? 0 - ball.lean : ball.lean, -mostLean, mostLean);
  if (face) ball.down = !ball.down;
  ball.speed = speedOf(world, ball, context);
  if (++ball.idle < nudgeAfter) return;
  // It may be in a loop. Turning toward the diagonal breaks that, and cannot leave it flat.
  const turn = between(tickRng(world, context), nudge.least, nudge.most);
  ball.lean += sideOf(ball, context) * (2 * Math.abs(ball.lean) > mostLean ? -turn : turn);
  ball.idle = 0;
}

function scatter(world: Breakout, ball: Ball, context: BreakoutContext): void {
  const { nudge, edgeLean } = context.tuning;
  ball.lean = sideOf(ball, context) * between(tickRng(world, context), nudge.most, edgeLean);
}
