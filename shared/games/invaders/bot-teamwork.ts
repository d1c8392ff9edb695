// What a bot does for its partners' sake.
import type { BotOptions, Observation } from '../../match/game.ts';
import { type Target, timeToReach } from './bot-forecast.ts';
import { lightersOf } from './carriers.ts';
import { carrierAt } from './flyers.ts';
import { hasLanded, isInPod } from './pods.ts';
import { isAlive, nearestPartner } from './ships.ts';
import type { Tuning } from './tuning.ts';
import type { Invaders } from './world.ts';

const LOCK_URGENCY = 300;
/** It flies this far from its wingman: near enough to link, and too far for one bomb to hit both. */
const WING_GAP = 30;

/** The pod that it is nearest to or, from its own pod, the nearest ship. */
export function rescueFor(
  { seen, me }: Observation<Invaders>,
  { player, tuning }: BotOptions<Tuning>,
): number | undefined {
  if (isInPod(me)) return seen.players[nearestPartner(seen, player)]?.x;
  const pod = seen.players.find((ship, other) => isInPod(ship) && nearestPartner(seen, other) === player);
  return pod && (hasLanded(pod, seen.tick, tuning) ? pod.x : pod.podX);
}

/** The lock that no partner has lit, or else the one on its own side of the team. */
export function lockFor(observation: Observation<Invaders>, options: BotOptions<Tuning>, delay: number): Target[] {
  const { seen } = observation;
  const { player, tuning } = options;
  const carrier = carrierAt(seen, timeToReach(tuning.carrier.y, observation, options) + delay, options);
  if (!carrier?.locks.every(({ x }) => x > 0 && x < tuning.field.width)) return [];
  const flying = [...seen.players.keys()].filter((each) => isAlive(seen.players[each]));
  const rank = flying.sort((a, b) => seen.players[a].x - seen.players[b].x).indexOf(player);
  const side = Number(2 * rank >= flying.length);
  const isTaken = lightersOf(seen, side, seen.tick).some((other) => other !== player);
  const { x, halfWidth } = carrier.locks[isTaken ? 1 - side : side];
  return [{ x, reach: halfWidth, urgency: LOCK_URGENCY }];
}

/** Its place beside the nearest partner. */
export function wingFor({ seen, me }: Observation<Invaders>, { player }: BotOptions<Tuning>): number | undefined {
  const partner = nearestPartner(seen, player);
  if (partner < 0) return undefined;
  const { x } = seen.players[partner];
  return x + WING_GAP * Math.sign(me.x - x || player - partner);
}

export const isCrowded = (x: number, { players }: Invaders, player: number): boolean =>
  players.some((ship, other) => other !== player && isAlive(ship) && Math.abs(ship.x - x) < WING_GAP / 2);
