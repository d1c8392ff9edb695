// In co-op a hit ship leaves a pod, which a partner touches to revive it. A ship's first pod in each wave holds its
// life, which is lost only if nobody comes.
import { approach } from '../../core/maths.ts';
import { isGuessed } from '../../match/stage.ts';
import { endChain } from './chain.ts';
import { isAlive, nearestPartner, rowOf, steer, wasJustHit } from './ships.ts';
import type { InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { type Ship, UP } from './world.ts';

export const isInPod = (ship: Ship): boolean => ship.podAt > 0 && !ship.gone;

export const hasLanded = (ship: Ship, time: number, { pods }: Tuning): boolean => time - ship.podAt > pods.flight;

const leavePod = (ship: Ship): Ship => Object.assign(ship, { podAt: 0, podX: 0, backAt: 0 });

/** A pod is thrown across the field, or a wingman would revive it without moving. */
export const ejectPods: InvadersStage = ({ players, tick }, { tuning }) => {
  const { thrown, waitAlone } = tuning.pods;
  for (const ship of players) {
    if (!wasJustHit(ship, tick, tuning)) continue;
    ship.podAt = tick;
    ship.podX = ship.x + (2 * ship.x < tuning.field.width ? thrown : -thrown);
  }
  if (players.some(isAlive)) return;
  for (const ship of players.filter(isInPod)) ship.backAt = Math.min(ship.backAt, tick + waitAlone);
};

/** Once it has landed, its pilot can crawl toward help. */
export const movePods: InvadersStage = ({ players, tick }, { tuning }) => {
  const { thrown, flight, crawl } = tuning.pods;
  for (const ship of players) {
    if (!isInPod(ship)) continue;
    if (!hasLanded(ship, tick, tuning)) ship.x = approach(ship.x, ship.podX, Math.ceil(thrown / flight));
    else steer(ship, crawl, tuning);
  }
};

/** A guess revives nobody, as that could be taken back. */
export const rescuePods: InvadersStage = (world, context) => {
  const { tuning, emit } = context;
  const { players, tick } = world;
  if (!players.some(isInPod)) return;
  const rescues = players.flatMap((ship, saved) => {
    const player = isInPod(ship) && hasLanded(ship, tick, tuning) ? nearestPartner(world, saved) : -1;
    const isTouched = player >= 0 && Math.abs(players[player].x - ship.x) <= tuning.pods.reach;
    return isTouched && !isGuessed(context, player) ? [{ saved, player }] : [];
  });
  for (const { saved, player } of rescues) {
    const [ship, rescuer] = [players[saved], players[player]];
    // Points only come with a life, so that being hit on purpose does not pay.
    const value = ship.hasSpare ? tuning.pods.points : 0;
    leavePod(ship).hasSpare = false;
    for (const each of [ship, rescuer]) each.safeUntil = tick + tuning.ship.safeFor;
    rescuer.score += value;
    rescuer.rescues++;
    emit('rescue', saved, { x: ship.x, y: rowOf(UP, tuning), player, value });
  }
};

/** A pod that nobody reached costs the team its chain, and any life that it held. It must come before `reviveShips`. */
export const losePods: InvadersStage = (world, context) => {
  const { tuning, emit } = context;
  world.players.forEach((ship, player) => {
    if (!isInPod(ship) || world.tick < ship.backAt) return;
    if (ship.hasSpare) world.lives = Math.max(0, world.lives - 1);
    endChain(world, player, context);
    emit('podLost', player, { x: ship.x, y: rowOf(UP, tuning), player });
    leavePod(ship).backAt = world.lives > 0 ? world.tick : world.tick + tuning.pods.waitAlone;
  });
};

/** Everyone begins a wave in their ship, unlinked, and with a pod that will hold their life. */
export const refitShips: InvadersStage = (world) => {
  if (world.began === world.tick)
    for (const ship of world.players) Object.assign(leavePod(ship), { hasSpare: true, wingman: 0 });
};
