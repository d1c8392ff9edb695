// The chain: bricks broken since a ball last got past. It adds to each brick's worth, and charges a fireball.
import { brickAt } from './field.ts';
import { points } from './scoring.ts';
import type { BreakoutStage } from './stage.ts';
import type { ImpactStep, Scoring } from './strikes.ts';
import { grant, has } from './world.ts';

export const chainedPoints: Scoring = {
  dent: points.dent,
  break(world, { cell, player, ball }, { tuning, emit }) {
    const paddle = world.players[player];
    world.chain = Math.min(world.chain + 1, tuning.mostChain);
    world.bestChain = Math.max(world.bestChain, world.chain);
    const value = tuning.brickPoints * (ball?.combo ?? 1) + Math.min(world.chain, tuning.mostChainPoints);
    paddle.score += value;
    paddle.broken++;
    if (ball) emit('points', cell, { ...brickAt(world, cell, tuning), player, value });
    // Otherwise one fireball would pay for the next.
    if (!has(paddle, 'fireball', world.tick)) world.charge++;
  },
};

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
