// The chain: bricks broken since a ball last got past. It adds to each brick's worth, and charges a fireball.
import { brickAt } from './field.ts';
import { points } from './scoring.ts';
import type { BreakoutContext, BreakoutStage } from './stage.ts';
import { type ImpactStep, oncePerPlayer, type Scoring, type Strike } from './strikes.ts';
import { type Breakout, grant, has } from './world.ts';

function extendChain(world: Breakout, { player }: Strike, { tuning }: BreakoutContext): void {
  world.chain = Math.min(world.chain + 1, tuning.mostChain);
  world.bestChain = Math.max(world.bestChain, world.chain);
  // Otherwise one fireball would pay for the next.
  if (!has(world.players[player], 'fireball', world.tick)) world.charge++;
}

function payWithChain(world: Breakout, { cell, player, ball }: Strike, { tuning, emit }: BreakoutContext): void {
  const paddle = world.players[player];
  const value = tuning.brickPoints * (ball?.combo ?? 1) + Math.min(world.chain, tuning.mostChainPoints);
  paddle.score += value;
  paddle.broken++;
  if (ball) emit('points', cell, { ...brickAt(world, cell, tuning), player, value });
}

/** Rules 2: every strike on a brick that breaks extends the chain, and is paid. */
export const chainedPoints: Scoring = {
  dent: points.dent,
  break(world, strike, context) {
    extendChain(world, strike, context);
    payWithChain(world, strike, context);
  },
};

/** A brick extends the chain once, and pays each of its players once. */
export const chainedPointsOnce = oncePerPlayer({
  dent: points.dent,
  break(world, strike, context, earlier) {
    if (earlier.length === 0) extendChain(world, strike, context);
    payWithChain(world, strike, context);
  },
});

export const igniteBalls: BreakoutStage = (world, { tuning, emit }) => {
  if (world.charge < tuning.fullCharge) return;
  world.charge = 0;
  for (const paddle of world.players) grant(paddle, 'fireball', world.tick + tuning.lasts.fireball);
  emit('ignite', 0);
};

export const breakChain: BreakoutStage = (world) => {
  world.chain = world.charge = 0;
};

/** A floor saves the ball but not the chain. The balls also slow down again, so the pace follows the player. */
export const breakChainOnFloor: ImpactStep = (world, { floors }, context) => {
  if (floors === 0) return;
  breakChain(world, context);
  world.calmAt = world.tick;
};
