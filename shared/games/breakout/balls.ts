// How balls come and go.

import { divide } from '../../core/maths.ts';
import { between, pick, seededRng } from '../../core/random.ts';
import { occupy } from '../../core/slots.ts';
import { isGuessed } from '../../match/stage.ts';
import { inputOf, pressed } from '../../match/world.ts';
import { blank } from '../../sync/shape.ts';
import { ballAt, depth, endAhead, inPixels } from './field.ts';
import { teamOf } from './pace.ts';
import { guardsOf, reachOf, sendOff } from './paddles.ts';
import type { BreakoutContext, BreakoutStage } from './stage.ts';
import { levelOf } from './upgrades.ts';
import { type Ball, BallState, type Breakout, inFlight, inPlay, isFree, NOBODY, SUBPIXELS } from './world.ts';

/** Rests a new ball on a paddle, a little off its middle, which is what sets the angle of the launch. */
export function serve(world: Breakout, player: number, context: BreakoutContext): Ball {
  const { least, most } = context.tuning.serveOffset;
  const rng = seededRng(context.config.seed + player, world.tick + world.stage);
  const x = divide(pick(rng, [-1, 1]) * between(rng, least, most) * reachOf(world, player, context), 100);
  const odd = !world.balls.find(isFree)?.odd;
  const ball = blank(BallState, { owner: player, holder: player, x, since: world.tick, odd });
  occupy(world.balls, isFree, ball);
  return ball;
}

/** Sends off more balls, each as far from the middle of the paddle as a serve, times its `spread`. */
export function addBalls(
  world: Breakout,
  player: number,
  wanted: number,
  context: BreakoutContext,
  spread = [1, -1],
): void {
  const { mostBalls } = context.tuning;
  for (let count = 0; count < wanted && world.balls.filter(inPlay).length < mostBalls; count++) {
    const ball = serve(world, player, context);
    ball.x *= spread[count];
    sendOff(world, ball, player, ballAt(world, ball, context).x, context);
    world.players[player].serveAt = 0;
  }
}

export const serveBalls: BreakoutStage = (world, context) => {
  world.players.forEach((paddle, player) => {
    if (paddle.serveAt !== world.tick || paddle.gone) return;
    paddle.serveAt = 0;
    context.emit('serve', player, { player, ...inPixels(ballAt(world, serve(world, player, context), context)) });
  });
};

export const launchBalls: BreakoutStage = (world, context) => {
  const { launchAfter, heldLaunchAfter } = context.tuning;
  world.balls.forEach((ball, slot) => {
    if (isFree(ball) || ball.holder === NOBODY) return;
    const player = ball.holder;
    const paddle = world.players[player];
    const patience = inputOf(paddle).fire ? heldLaunchAfter : launchAfter;
    if (!pressed(paddle) && !paddle.gone && world.tick - ball.since < patience) return;
    // A ball that was caught has a speed already.
    const twins = ball.speed === 0 ? levelOf(paddle, 'twin', context.tuning) : 0;
    sendOff(world, ball, player, ballAt(world, ball, context).x, context);
    context.emit('launch', slot, { player, ...inPixels(ball) });
    addBalls(world, player, twins, context, [-1, 2]);
  });
};

/** Takes away the balls that have left the field, and returns them. Past a guessed paddle they fly on, unseen. */
function removeLostBalls(world: Breakout, context: BreakoutContext): Ball[] {
  const { tuning, emit } = context;
  return world.balls.filter((ball, slot) => {
    if (!inFlight(ball)) return false;
    // This much is known without a sine: it cannot be further on than if it flew straight.
    const furthest = depth(ball.y, endAhead(ball), tuning, SUBPIXELS) + ball.speed * (world.tick - ball.since);
    if (furthest < tuning.field.height * SUBPIXELS) return false;
    const at = inPixels(ballAt(world, ball, context));
    if (depth(at.y, endAhead(ball), tuning) < tuning.field.height + tuning.ballRadius) return false;
    const guards = guardsOf(world, ball, context);
    if (guards.some((guard) => isGuessed(context, guard))) return false;
    const player = tuning.twoEnded ? (guards[0] ?? NOBODY) : NOBODY;
    emit('miss', slot, { ...at, player, value: ball.owner });
    ball.owner = NOBODY;
    return true;
  });
}

/** A lost ball is replaced, for a team. The last ball costs each of the `penalties`, and play starts again. */
export const loseBalls =
  (...penalties: BreakoutStage[]): BreakoutStage =>
  (world, context) => {
    const { tuning, emit } = context;
    if (removeLostBalls(world, context).length === 0) return;
    if (world.balls.some(inPlay)) {
      orderBalls(world, teamOf(world, tuning).nextBall, tuning.mostPasses > 0 ? ballsShort(world) : Infinity);
      return;
    }
    for (const penalty of penalties) penalty(world, context);
    emit('death', world.lives);
    clearField(world);
    orderBalls(world, tuning.serveDelay);
  };

export const loseLife: BreakoutStage = (world) => {
  world.lives--;
};

/** Whoever let a ball by serves the next, unless extra balls already make it one each. */
export const scoreGoals: BreakoutStage = (world, context) => {
  const conceders = removeLostBalls(world, context).flatMap((ball) => guardsOf(world, ball, context));
  for (const player of conceders) world.players[1 - player].score++;
  if (conceders.length === 0 || world.balls.filter(inPlay).length >= world.players.length) return;
  for (const player of conceders) serve(world, player, context);
};

/** Where balls change hands, a team is kept to a ball each, whoever has them just now. */
const ballsShort = ({ players, balls }: Breakout): number =>
  players.filter(({ gone, serveAt }) => !gone && serveAt === 0).length - balls.filter(inPlay).length;

/** Orders a ball for each player who has none, and none on the way, up to `most`. */
function orderBalls(world: Breakout, delay: number, most = Infinity): void {
  let ordered = 0;
  world.players.forEach((paddle, player) => {
    if (ordered >= most || paddle.serveAt > 0 || world.balls.some(({ owner }) => owner === player)) return;
    paddle.serveAt = world.tick + delay;
    if (!paddle.gone) ordered++;
  });
}

/** Takes away all but the bricks, and starts the balls' quickening again. */
export function clearField(world: Breakout): void {
  world.calmAt = world.hitAt = world.tick;
  for (const thing of [...world.balls, ...world.bolts]) thing.owner = NOBODY;
  for (const capsule of world.capsules) capsule.bonus = 0;
  for (const spark of world.sparks) spark.since = 0;
  for (const paddle of world.players) {
    paddle.serveAt = 0;
    paddle.until.fill(0);
  }
}

/** The balls of a player who has left go to a teammate. */
export const inheritBalls: BreakoutStage = ({ balls, players }) => {
  for (const ball of balls) {
    if (inPlay(ball) && players[ball.owner].gone) ball.owner = players.findIndex(({ gone }) => !gone);
  }
};
