import { divide } from '../../core/maths.ts';
import { earn } from '../../match/deliveries.ts';
import { lightFuse } from './enemies.ts';
import { sendHunter } from './hunters.ts';
import { type Blow, type Strike, shotY } from './shots.ts';
import { timetable } from './timetable.ts';
import type { Tuning } from './tuning.ts';
import { HANDICAP } from './tuning-2.ts';
import { RAID, UPGRADE } from './tuning-3.ts';
import { levelOf } from './upgrades.ts';
import type { Ship, Shooter, ShooterContext, ShooterStage, Threat } from './world.ts';

export const chainLasts = (ship: Ship, { chain }: Tuning): number =>
  chain.lasts + levelOf(ship, 'combo') * UPGRADE.comboTicks;

/** The kills in a ship's chain, or 0 if it has lapsed. */
export const chainOf = (ship: Ship, tuning: Tuning, time: number): number =>
  time - ship.killedAt > chainLasts(ship, tuning) ? 0 : ship.chain;

export const multiplierOf = (kills: number, { chain }: Tuning): number =>
  Math.min(chain.topMultiplier, 1 + divide(kills, chain.killsAStep));

export function damage(world: Shooter, foe: Threat, hits: number): void {
  if (foe.kind === 'enemy') world.damage[foe.index] += hits;
  else if (foe.kind === 'hunter') world.players[foe.index].hunterDamage += hits;
  else if (foe.kind === 'boss') world.bossDamage += hits;
  else if (foe.kind === 'raider') world.raiders &= ~(1 << foe.index);
}

/** What a foe is worth if it is dead, and else 0. A boss falls in a stage of its own. */
function pointsFor(world: Shooter, context: ShooterContext, { kind, index }: Threat): number {
  const { hunter, enemies } = context.tuning;
  if (kind === 'hunter') return world.players[index].hunterDamage >= hunter.health ? hunter.points : 0;
  if (kind === 'raider') return world.raiders & (1 << index) ? 0 : RAID.points;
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
    const points = Math.round(pointsFor(world, context, foe) * multiplier * help * (1 + ship.streak));
    ship.score += points;
    earn(world, context, multiplier);
    emit('kill', foe.subject, { player, x: foe.x, y: foe.y, value: points });
    if (multiplier > multiplierOf(before, tuning)) emit('chain', multiplier, { player, x: ship.x, y: ship.y });
    if (foe.kind === 'hunter') world.players[foe.index].huntedAt = 0;
    if (ship.chain % tuning.hunter.chain === 0) senders.push(player);
  }
  for (const sender of senders) sendHunter(world, context, sender);
}

/** All who strike a foe on the tick that it dies are paid in full, once each. */
export function applyBlows(world: Shooter, context: ShooterContext, blows: readonly Blow[]): Kill[] {
  for (const { foe, hits } of blows) damage(world, foe, hits);
  const kills: Kill[] = [];
  for (const { player, foe, hits } of blows) {
    const { subject, x, y, halfWidth } = foe;
    if (foe.kind === 'boss') {
      world.players[player].score += hits * context.tuning.boss.hitPoints;
      earn(world, context);
    }
    const killers = kills.filter((kill) => kill.foe.subject === subject);
    if (pointsFor(world, context, foe) === 0) context.emit('chip', subject, { player, x, y, value: halfWidth });
    else {
      if (foe.kind === 'enemy' && killers.length === 0) lightFuse(world, context, foe);
      if (!killers.some((kill) => kill.player === player)) kills.push({ player, foe });
    }
  }
  payKills(world, context, kills);
  return kills;
}

/** Spends the shots. Those that meet a hazard or a shield do no more. */
export function applyStrikes(world: Shooter, context: ShooterContext, strikes: readonly Strike[]): Kill[] {
  const blows: Blow[] = [];
  for (const strike of strikes) {
    const { player, volley, shot, foe, hits } = strike;
    volley.flying &= ~(1 << shot);
    const place = { player, x: foe.x - foe.halfWidth, y: shotY(volley, shot, world.tick) };
    if (foe.kind === 'hazard') context.emit('clang', foe.subject, place);
    else if (hits === 0) context.emit('blocked', foe.subject, place);
    else blows.push(strike);
  }
  return applyBlows(world, context, blows);
}

export const recordBestChains: ShooterStage = (world) => {
  for (const ship of world.players) if (ship.chain > ship.bestChain) ship.bestChain = ship.chain;
};
