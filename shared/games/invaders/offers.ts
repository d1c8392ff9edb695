// Between waves the next one waits, lined up, while the ships choose their upgrades.

import { isChoosing, unlessChoosing } from '../../match/upgrades.ts';
import { inputOf } from '../../match/world.ts';
import { moveShips } from './ships.ts';
import type { InvadersStage } from './stage.ts';
import { upgrades } from './upgrades.ts';
import { ENTRANCE } from './waves.ts';

/** A ship that is left alone drifts off the upgrade that arrives on it, so that nobody takes one unread. */
const driftClear: InvadersStage = (world, context) => {
  const { reach, drift } = context.tuning.upgrades;
  if ((world.tick - world.offeredAt - 1) * drift > reach) return;
  world.players.forEach((ship, player) => {
    const place = upgrades.rules.places(world, context)[upgrades.slotUnder(world, player, context)];
    if (place && inputOf(ship).x === 0) ship.x += ship.x < place.x ? -drift : drift;
  });
};

/** The wave, the chain and each weapon lose no time to the choice. */
const holdTimers: InvadersStage = (world) => {
  world.began++;
  world.formation.stepAt++;
  world.chainUntil++;
  for (const ship of world.players) ship.weaponUntil++;
};

const offerBeforeWave: InvadersStage = (world, context) => {
  if (world.began === world.tick && !context.config.inTurns) upgrades.offer(world, context);
};

const enterOnceChosen: InvadersStage = (world) => {
  if (!isChoosing(world)) world.hold = ENTRANCE;
};

/** `stages`, with an offer before each wave but the first. There is none in turns, where others are waiting. */
export const withOffers = (stages: readonly InvadersStage[]): InvadersStage[] => [
  unlessChoosing([...stages, offerBeforeWave], [holdTimers, moveShips, driftClear, upgrades.take, enterOnceChosen]),
];
