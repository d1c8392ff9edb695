// The chain: bricks broken since a ball last got past. It adds to each brick's worth, and charges a fireball.
import { divide } from '../../core/maths.ts';
import { brickAt } from './field.ts';
import { points } from './scoring.ts';
import type { BreakoutContext, BreakoutStage } from './stage.ts';
import { type ImpactStep, lightFuse, oncePerPlayer, type Scoring, type Strike } from './strikes.ts';
import { isDue, levelOf } from './upgrades.ts';
import { type Breakout, grant, has } from './world.ts';

function extendChain(world: Breakout, { player }: Strike, { tuning }: BreakoutContext): void {
  world.chain = Math.min(world.chain + 1, tuning.mostChain);
  world.bestChain = Math.max(world.bestChain, world.chain);
  // Otherwise one fireball would pay for the next.
  if (has(world.players[player], 'fireball', world.tick)) return;
  const extra = levelOf(world.players[player], 'fire', tuning);
  world.charge += isDue(world.chain, tuning.perLevel.chargeEvery, extra) ? 2 : 1;
}

function payWithChain(world: Breakout, { cell, player, ball, broke }: Strike, { tuning, emit }: BreakoutContext): void {
  const paddle = world.players[player];
  const bounty = broke?.kind === 'rubble' ? tuning.rubblePoints : 0;
  const usual = tuning.brickPoints * (ball?.combo ?? 1) + Math.min(world.chain, tuning.mostChainPoints) + bounty;
  const percent = 100 + levelOf(paddle, 'gold', tuning) * tuning.perLevel.goldPercent;
  const value = divide(usual * (1 << (ball?.passes ?? 0)) * percent, 100);
  paddle.score += value;
  paddle.broken++;
  if (ball || bounty) emit('points', cell, { ...brickAt(world, cell, tuning), player, value });
}

/** Rules 2: every strike on a brick that breaks extends the chain, and is paid. */
export const chainedPoints: Scoring = {
  dent: points.dent,
  break(world, strike, context) {
    extendChain(world, strike, context);
    payWithChain(world, strike, context);
  },
};

/** A brick extends the chain once, and pays each of its players once. With an upgrade, some explode. */
export const chainedPointsOnce = oncePerPlayer({
  dent: points.dent,
  break(world, strike, context, earlier) {
    if (earlier.length === 0) extendChain(world, strike, context);
    payWithChain(world, strike, context);
    const { tuning } = context;
    const paddle = world.players[strike.player];
    const explodes = isDue(paddle.broken, tuning.perLevel.bombEvery, levelOf(paddle, 'bomb', tuning));
    // Otherwise one blast would set off the next.
    if (!explodes || strike.force === 'blast') return;
    lightFuse(world, strike.cell, strike.player, tuning);
    paddle.score += tuning.bombPoints;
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
