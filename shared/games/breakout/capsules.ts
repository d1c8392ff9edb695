import { addBalls } from './balls.ts';
import { BONUSES, isHarmful } from './bricks.ts';
import { capsuleAt, depth, endAhead, endOf, faceOf, paddleY } from './field.ts';
import { halfWidthOf } from './pace.ts';
import { guardsOf } from './paddles.ts';
import type { BreakoutContext, BreakoutStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { levelOf } from './upgrades.ts';
import { type Breakout, grant, type Paddle } from './world.ts';

/** How far beyond its ends a paddle's magnet takes a helpful capsule. */
export const pullOf = (paddle: Paddle, tuning: Tuning): number =>
  levelOf(paddle, 'magnet', tuning) * tuning.perLevel.magnetReach;

/** A capsule goes to every paddle that it touches on one tick. */
export const catchCapsules: BreakoutStage = (world, context) => {
  const { tuning, emit } = context;
  const caught: { player: number; bonus: number }[] = [];
  for (const capsule of world.capsules) {
    const { bonus } = capsule;
    if (bonus === 0) continue;
    const at = capsuleAt(capsule, world.tick, tuning);
    const fallen = depth(at.y, endAhead(capsule), tuning);
    if (fallen + tuning.capsuleHalfHeight <= faceOf(world.players.length - 1, context)) continue;
    if (fallen > tuning.field.height + tuning.capsuleHalfHeight) capsule.bonus = 0;
    for (const player of guardsOf(world, capsule, context)) {
      const paddle = world.players[player];
      if (Math.abs(at.y - paddleY(player, context)) >= tuning.capsuleHalfHeight + tuning.paddleHeight / 2) continue;
      const pull = isHarmful(BONUSES[bonus].gift) ? 0 : pullOf(paddle, tuning);
      if (Math.abs(at.x - paddle.x) >= tuning.capsuleHalfWidth + halfWidthOf(world, paddle, context) + pull) continue;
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
  else if (gift === 'ball') addBalls(world, player, tuning.ballsPerCapsule, context);
  else grant(paddle, gift, world.tick + tuning.lasts[gift]);
}
