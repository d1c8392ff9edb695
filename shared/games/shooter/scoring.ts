import { divide } from '../../core/maths.ts';
import { lightFuse } from './enemies.ts';
import { sendHunter } from './hunters.ts';
import { type Strike, shotY } from './shots.ts';
import { timetable } from './timetable.ts';
import type { Tuning } from './tuning.ts';
import { HANDICAP } from './tuning-2.ts';
import type { Ship, Shooter, ShooterContext, ShooterStage, Threat } from './world.ts';

/** The kills in a ship's chain, or 0 if it has lapsed. */
export const chainOf = (ship: Ship, { chain }: Tuning, time: number): number =>
  time - ship.killedAt > chain.lasts ? 0 : ship.chain;

export const multiplierOf = (kills: number, { chain }: Tuning): number =>
  Math.min(chain.topMultiplier, 1 + divide(kills, chain.killsAStep));

export function damage(world: Shooter, foe: Threat, hits: number): void {
  if (foe.kind === 'enemy') world.damage[foe.index] += hits;
  else if (foe.kind === 'hunter') world.players[foe.index].hunterDamage += hits;
  else if (foe.kind === 'boss') world.bossDamage += hits;
}

/** What a foe is worth if it is dead, and else 0. A boss falls in a stage of its own. */
function pointsFor(world: Shooter, context: ShooterContext, { kind, index }: Threat): number {
  const { hunter, enemies } = context.tuning;
  if (kind === 'hunter') return world.players[index].hunterDamage >= hunter.health ? hunter.points : 0;
  if (kind !== 'enemy') return 0;
  const flight = timetable(context, world.stage)[index];
  return world.damage[index] >= flight.health ? enemies[flight.kind].points : 0;
}

export interface Kill {
  player: number;
  foe: Threat;
}

/** Pays for foes that have just died, and lengthens their killers' chains. */
export function payKills(world: Shooter, context: ShooterContext, kills: readonly Kill[]): void {
  const { config, tuning, emit } = context;
  const senders: number[] = [];
  for (const { player, foe } of kills) {
    const ship = world.players[player];
    const before = chainOf(ship, tuning, world.tick);
    ship.chain = before + 1;
    ship.killedAt = world.tick;
    const multiplier = multiplierOf(ship.chain, tuning);
    const help = 1 + config.handicaps[player] * HANDICAP.points;
    const points = Math.round(pointsFor(world, context, foe) * multiplier * help);
    ship.score += points;
    emit('kill', foe.subject, { player, x: foe.x, y: foe.y, value: points });
    if (multiplier > multiplierOf(before, tuning)) emit('chain', multiplier, { player, x: ship.x, y: ship.y });
    if (foe.kind === 'hunter') world.players[foe.index].huntedAt = 0;
    if (ship.chain % tuning.hunter.chain === 0) senders.push(player);
  }
  for (const sender of senders) sendHunter(world, context, sender);
}

/** All who strike a foe on the tick that it dies are paid in full, once each. */
export function applyStrikes(world: Shooter, context: ShooterContext, strikes: readonly Strike[]): void {
  const { tuning, emit } = context;
  for (const { volley, shot, foe } of strikes) {
    volley.flying &= ~(1 << shot);
    damage(world, foe, 1);
  }
  const kills: Kill[] = [];
  for (const { player, volley, shot, foe } of strikes) {
    const { subject, x, y, halfWidth } = foe;
    if (foe.kind === 'boss') world.players[player].score += tuning.boss.hitPoints;
    if (foe.kind === 'hazard')
      emit('clang', subject, { player, x: x - halfWidth, y: shotY(volley, tuning, shot, world.tick) });
    else if (pointsFor(world, context, foe) === 0) emit('chip', subject, { player, x, y, value: halfWidth });
    else {
      if (foe.kind === 'enemy' && !kills.some((kill) => kill.foe === foe)) lightFuse(world, context, foe);
      if (!kills.some((kill) => kill.foe === foe && kill.player === player)) kills.push({ player, foe });
    }
  }
  payKills(world, context, kills);
}

export const recordBestChains: ShooterStage = (world) => {
  for (const ship of world.players) if (ship.chain > ship.bestChain) ship.bestChain = ship.chain;
};
