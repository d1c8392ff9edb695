// The pause for an upgrade before a wall, and the upgrades that act by themselves.
import { occupy } from '../../core/slots.ts';
import { unlessChoosing } from '../../match/upgrades.ts';
import { giveFloor } from './assists.ts';
import { paddleY } from './field.ts';
import { movePaddles } from './paddles.ts';
import type { BreakoutStage } from './stage.ts';
import { isDue, levelOf, upgrades } from './upgrades.ts';
import { isFree } from './world.ts';

export const offerUpgrades: BreakoutStage = (world, context) => {
  upgrades.offer(world, context);
  for (const paddle of world.players) paddle.parked = paddle.x;
};

const holdTimers: BreakoutStage = (world) => {
  world.builtAt = world.calmAt = world.hitAt = world.tick;
  for (const ball of world.balls) ball.since = world.tick;
};

/** While there is an offer, only the paddles move: the new wall stands in view, and its clocks wait. */
export const withOffers = (stages: readonly BreakoutStage[]): BreakoutStage[] => [
  unlessChoosing(stages, [movePaddles, upgrades.take, holdTimers]),
];

/** A gun fires from the middle of its paddle, and a floor comes at the start of a wall and then again. */
export const useUpgrades: BreakoutStage = (world, context) => {
  const { tuning, emit } = context;
  const age = world.tick - world.builtAt - 1;
  world.players.forEach((paddle, owner) => {
    if (paddle.gone || paddle.upgrades.length === 0) return;
    if (isDue(age, tuning.perLevel.floorEvery, levelOf(paddle, 'floor', tuning))) giveFloor(world, owner, context);
    if (!isDue(age, tuning.perLevel.gunEvery, levelOf(paddle, 'gun', tuning))) return;
    occupy(world.bolts, isFree, { owner, x: paddle.x, since: world.tick });
    emit('laser', owner, { player: owner, x: paddle.x, y: paddleY(owner, context) });
  });
};
