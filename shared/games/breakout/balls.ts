// How balls come and go.

import { divide } from '../../core/maths.ts';
import { between, pick, seededRng } from '../../core/random.ts';
import { occupy } from '../../core/slots.ts';
import { FIELD_HEIGHT } from '../../core/units.ts';
import type { Context, Stage } from '../../match/stage.ts';
import { inputOf, pressed } from '../../match/world.ts';
import { blank } from '../../sync/shape.ts';
import type { BreakoutEvent } from './events.ts';
import { ballAt, depth, endAhead, inPixels } from './field.ts';
import { teamOf } from './pace.ts';
import { guardsOf, reachOf, sendOff } from './paddles.ts';
import type { Tuning } from './tuning.ts';
import { type Ball, BallState, type Breakout, inFlight, inPlay, isFree, NOBODY } from './world.ts';

/** Rests a new ball on a paddle, a little off its middle, which is what sets the angle of the launch. */
export function serve(world: Breakout, player: number, context: Context<Tuning, BreakoutEvent>): Ball {
  const { least, most } = context.tuning.serveOffset;
  const luck = seededRng(context.config.seed + player, world.tick + world.stage);
  const x = divide(pick(luck, [-1, 1]) * between(luck, least, most) * reachOf(world, player, context), 100);
  const odd = !world.balls.find(isFree)?.odd;
  const ball = blank(BallState, { owner: player, holder: player, x, since: world.tick, odd });
  occupy(world.balls, isFree, ball);
  return ball;
}

export const serveBalls: Stage<Breakout, Tuning, BreakoutEvent> = (world, context) => {
  world.players.forEach((paddle, player) => {
    if (paddle.serveAt !== world.tick || paddle.gone) return;
    paddle.serveAt = 0;
    context.emit('serve', player, { player, ...inPixels(ballAt(world, serve(world, player, context), context)) });
  });
};

export const launchBalls: Stage<Breakout, Tuning, BreakoutEvent> = (world, context) => {
  const { launchAfter, heldLaunchAfter } = context.tuning;
  world.balls.forEach((ball, slot) => {
    if (isFree(ball) || ball.holder === NOBODY) return;
    const player = ball.holder;
    const paddle = world.players[player];
    const patience = inputOf(paddle).fire ? heldLaunchAfter : launchAfter;
    if (!pressed(paddle) && !paddle.gone && world.tick - ball.since < patience) return;
    sendOff(world, ball, player, ballAt(world, ball, context).x, context);
    context.emit('launch', slot, { player, ...inPixels(ball) });
  });
};

/** Only the server loses a ball. In a prediction it flies on, out of sight. */
export const loseBalls: Stage<Breakout, Tuning, BreakoutEvent> = (world, context) => {
  const { config, tuning, emit, predictingFor } = context;
  if (predictingFor >= 0) return;
  const conceders: number[] = [];
  world.balls.forEach((ball, slot) => {
    if (!inFlight(ball)) return;
    const at = inPixels(ballAt(world, ball, context));
    if (depth(at.y, endAhead(ball)) < FIELD_HEIGHT + tuning.ballRadius) return;
    const player = config.mode === 'versus' ? (guardsOf(world, ball, context)[0] ?? NOBODY) : NOBODY;
    emit('miss', slot, { ...at, player, value: ball.owner });
    ball.owner = NOBODY;
    conceders.push(player);
  });
  if (conceders.length === 0) return;
  if (config.mode === 'versus') scoreGoals(world, conceders, context);
  else if (world.balls.some(inPlay)) orderBalls(world, teamOf(world, tuning).nextBall);
  else loseLife(world, context);
};

/** Whoever let a ball by serves the next, unless extra balls already make it one each. */
function scoreGoals(world: Breakout, conceders: number[], context: Context<Tuning, BreakoutEvent>): void {
  const short = world.balls.filter(inPlay).length < world.players.length;
  for (const player of conceders) {
    if (player === NOBODY) continue;
    world.players[1 - player].score++;
    if (short) serve(world, player, context);
  }
}

/** Orders a ball for each player who has none, and none on the way. */
function orderBalls(world: Breakout, delay: number): void {
  world.players.forEach((paddle, player) => {
    if (paddle.serveAt > 0 || world.balls.some(({ owner }) => owner === player)) return;
    paddle.serveAt = world.tick + delay;
  });
}

function loseLife(world: Breakout, { tuning, emit }: Context<Tuning, BreakoutEvent>): void {
  world.lives--;
  emit('death', world.lives);
  calmDown(world);
  orderBalls(world, tuning.serveDelay);
}

/** Takes away all but the bricks, and starts the balls' quickening again. */
export function calmDown(world: Breakout): void {
  world.calmAt = world.hitAt = world.tick;
  for (const thing of [...world.balls, ...world.bolts]) thing.owner = NOBODY;
  for (const capsule of world.capsules) capsule.bonus = 0;
  for (const paddle of world.players) {
    paddle.serveAt = 0;
    paddle.until.fill(0);
  }
}

/** The balls of a player who has left go to a teammate. */
export const inheritBalls: Stage<Breakout, Tuning, BreakoutEvent> = ({ balls, players }) => {
  for (const ball of balls) {
    if (inPlay(ball) && players[ball.owner].gone) ball.owner = players.findIndex(({ gone }) => !gone);
  }
};
