import { divide } from '../../core/maths.ts';
import { sendHunter } from './hunters.ts';
import type { Strike } from './shots.ts';
import { timetable } from './timetable.ts';
import type { Tuning } from './tuning.ts';
import type { Ship, Shooter, ShooterContext, Threat } from './world.ts';

/** The kills in a ship's chain, or 0 if it has lapsed. */
export const chainOf = (ship: Ship, { chain }: Tuning, time: number): number =>
  time - ship.killedAt > chain.lasts ? 0 : ship.chain;

export const multiplierOf = (kills: number, { chain }: Tuning): number =>
  Math.min(chain.topMultiplier, 1 + divide(kills, chain.killsAStep));

function damage(world: Shooter, foe: Threat): void {
  if (foe.kind === 'enemy') world.damage[foe.index]++;
  else if (foe.kind === 'hunter') world.players[foe.index].hunterDamage++;
  else world.bossDamage++;
}

/** What a foe is worth if it is dead, and else 0. A boss falls in a stage of its own. */
function pointsFor(world: Shooter, context: ShooterContext, { kind, index }: Threat): number {
  const { hunter, enemies } = context.tuning;
  if (kind === 'boss') return 0;
  if (kind === 'hunter') return world.players[index].hunterDamage >= hunter.health ? hunter.points : 0;
  const flight = timetable(context, world.stage)[index];
  return world.damage[index] >= flight.health ? enemies[flight.kind].points : 0;
}

/** All who strike a foe on the tick that it dies are paid in full, once each. */
export function applyStrikes(world: Shooter, context: ShooterContext, strikes: readonly Strike[]): void {
  const { tuning, emit } = context;
  const senders: number[] = [];
  for (const { volley, shot, foe } of strikes) {
    volley.flying &= ~(1 << shot);
    damage(world, foe);
  }
  strikes.forEach(({ player, foe }, at) => {
    const ship = world.players[player];
    const points = pointsFor(world, context, foe);
    if (foe.kind === 'boss') ship.score += tuning.boss.hitPoints;
    if (points === 0) emit('chip', foe.subject, { player, x: foe.x, y: foe.y, value: foe.halfWidth });
    if (points === 0 || strikes.findIndex((strike) => strike.player === player && strike.foe === foe) < at) return;
    const before = chainOf(ship, tuning, world.tick);
    ship.chain = before + 1;
    ship.killedAt = world.tick;
    const multiplier = multiplierOf(ship.chain, tuning);
    ship.score += points * multiplier;
    emit('kill', foe.subject, { player, x: foe.x, y: foe.y, value: points * multiplier });
    if (multiplier > multiplierOf(before, tuning)) emit('chain', multiplier, { player, x: ship.x, y: ship.y });
    if (foe.kind === 'hunter') world.players[foe.index].huntedAt = 0;
    if (ship.chain % tuning.hunter.chain === 0) senders.push(player);
  });
  for (const sender of senders) sendHunter(world, context, sender);
}
