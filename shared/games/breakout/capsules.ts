import { serve } from './balls.ts';
import { BONUSES } from './bricks.ts';
import { ballAt, capsuleAt, depth, endAhead, endOf, paddleY } from './field.ts';
import { halfWidthOf } from './pace.ts';
import { guardsOf, sendOff } from './paddles.ts';
import type { BreakoutContext, BreakoutStage } from './stage.ts';
import { type Breakout, grant, inPlay } from './world.ts';

/** A capsule goes to every paddle that it touches on one tick. */
export const catchCapsules: BreakoutStage = (world, context) => {
  const { tuning, emit } = context;
  const caught: { player: number; bonus: number }[] = [];
  for (const capsule of world.capsules) {
    const { bonus } = capsule;
    if (bonus === 0) continue;
    const at = capsuleAt(capsule, world.tick, tuning);
    if (depth(at.y, endAhead(capsule), tuning) > tuning.field.height + tuning.capsuleHalfHeight) capsule.bonus = 0;
    for (const player of guardsOf(world, capsule, context)) {
      const paddle = world.players[player];
      if (Math.abs(at.y - paddleY(player, context)) >= tuning.capsuleHalfHeight + tuning.paddleHeight / 2) continue;
      if (Math.abs(at.x - paddle.x) >= tuning.capsuleHalfWidth + halfWidthOf(world, paddle, context)) continue;
      capsule.bonus = 0;
      caught.push({ player, bonus });
      emit('capsule', capsule.cell, { ...at, player, value: bonus });
    }
  }
  for (const { player, bonus } of caught) give(world, player, bonus, context);
};

function give(world: Breakout, player: number, bonus: number, context: BreakoutContext): void {
  const { tuning } = context;
  const { gift, letter } = BONUSES[bonus];
  const paddle = world.players[player];
  if (gift === 'points') paddle.score += tuning.prizes[Number(letter)];
  else if (gift === 'life') world.lives = Math.min(world.lives + 1, tuning.mostLives);
  else if (gift === 'floor') world.floors |= endOf(player, tuning);
  else if (gift === 'ball') addBalls(world, player, context);
  else grant(paddle, gift, world.tick + tuning.lasts[gift]);
}

function addBalls(world: Breakout, player: number, context: BreakoutContext): void {
  const { ballsPerCapsule, mostBalls } = context.tuning;
  for (let count = 0; count < ballsPerCapsule && world.balls.filter(inPlay).length < mostBalls; count++) {
    const ball = serve(world, player, context);
    // The second leaves the other way.
    if (count % 2 === 1) ball.x = -ball.x;
    sendOff(world, ball, player, ballAt(world, ball, context).x, context);
    world.players[player].serveAt = 0;
  }
}
