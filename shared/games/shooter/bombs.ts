// Grazing bullets charges a bomb. It has no button: it goes off when its ship pushes forward against the edge of its
// quarter, or by itself to save the ship from a hit.

import { isGuessed } from '../../match/stage.ts';
import { inputOf } from '../../match/world.ts';
import { bulletsAt } from './bullets.ts';
import { pop } from './enemies.ts';
import { canHarm, foesAt, type Reaction } from './hits.ts';
import { chainOf, damage, type Kill, multiplierOf, payKills } from './scoring.ts';
import { harm } from './ships.ts';
import { timetable } from './timetable.ts';
import type { Tuning } from './tuning.ts';
import { BOMB } from './tuning-2.ts';
import { isFlying, type Ship, type Shooter, type ShooterContext, type ShooterStage } from './world.ts';

export const isArmed = (ship: Ship, { grazesABomb }: Tuning): boolean => grazesABomb > 0 && ship.charge >= grazesABomb;

/** How far right the shock wave of a ship's bomb is, while it is on the field. */
export function waveX(ship: Ship, tuning: Tuning, time: number): number | undefined {
  const x = Math.max(0, time - ship.bombAt) * BOMB.speed;
  return ship.bombAt > 0 && !ship.gone && x <= tuning.field.width ? x : undefined;
}

export function addCharge(world: Shooter, { tuning, emit }: ShooterContext, player: number, grazes: number): void {
  const ship = world.players[player];
  if (isArmed(ship, tuning)) return;
  ship.charge = Math.min(tuning.grazesABomb, ship.charge + Math.ceil(grazes));
  if (isArmed(ship, tuning)) emit('armed', player, { player, x: ship.x, y: ship.y });
}

/** A ship begins with a shield and half a bomb, so that an early mistake is free and the bomb is soon learned. */
export const equipShips: ShooterStage = (world, context) => {
  world.players.forEach((ship, player) => {
    ship.shield = true;
    addCharge(world, context, player, context.tuning.grazesABomb * BOMB.gift);
  });
};

export function rewardRescue(world: Shooter, context: ShooterContext, rescuer: number): void {
  const ship = world.players[rescuer];
  ship.saves++;
  context.emit('rescue', rescuer, { player: rescuer, x: ship.x, y: ship.y });
  addCharge(world, context, rescuer, context.tuning.grazesABomb * BOMB.gift);
}

/** A bullet that has just gone by scores a point for each pixel closer that it came, times the chain's multiplier. */
export const graze: Reaction = (world, context, player, threat) => {
  if (threat.kind !== 'bullet') return;
  const { tuning, emit } = context;
  const ship = world.players[player];
  const reach = threat.halfHeight + tuning.ship.halfHeight + tuning.dodge.within;
  const closeness = Math.ceil(reach - Math.abs(threat.y - ship.y));
  const points = closeness * multiplierOf(chainOf(ship, tuning, world.tick), tuning);
  ship.score += points;
  ship.grazes++;
  addCharge(world, context, player, 1);
  const facts = { grazes: ship.grazes, charge: ship.charge };
  emit('graze', threat.subject, { player, x: ship.x, y: threat.y, value: points, facts });
};

function detonate(world: Shooter, { emit }: ShooterContext, player: number, scores: boolean): void {
  const ship = world.players[player];
  ship.charge = 0;
  ship.bombAt = world.tick;
  ship.bombScores = scores;
  ship.bombs++;
  ship.safeUntil = Math.max(ship.safeUntil, world.tick + BOMB.safeFor);
  emit('bomb', player, { player, x: ship.x, y: ship.y, value: scores ? 1 : 0 });
}

/** A touch takes the shield first. Then a bomb goes off to save the ship, and scores nothing. */
export const bombOrHarm: Reaction = (world, context, player, threat) => {
  const ship = world.players[player];
  if (ship.shield || !isArmed(ship, context.tuning) || isGuessed(context, player)) harm(world, context, player, threat);
  else detonate(world, context, player, false);
};

/** Only one's own bomb is predicted: a wrong guess at another's would hide bullets that are still there. */
export const triggerBombs: ShooterStage = (world, context) => {
  const { tuning } = context;
  world.players.forEach((ship, player) => {
    if (ship.x < tuning.ship.right || !isArmed(ship, tuning) || !isFlying(ship) || inputOf(ship).x <= 0) return;
    if (!isGuessed(context, player)) detonate(world, context, player, true);
  });
};

/** All bullets go at once, with those that were about to be fired. */
function clearBullets(world: Shooter, { tuning, emit }: ShooterContext): void {
  const bullets = bulletsAt(world, tuning, world.tick);
  for (const { subject, x, y } of bullets) emit('cleared', subject, { x, y });
  for (const salvo of world.salvos) salvo.fired = 0;
  for (const ship of world.players) {
    if (ship.bombAt === world.tick && ship.bombScores) ship.score += bullets.length * BOMB.bulletPoints;
  }
}

/** A wave destroys each enemy that it reaches and its own ship's hunter, and damages a boss. Waves abreast are all paid. */
export const spreadShockWaves: ShooterStage = (world, context) => {
  const { tuning, emit } = context;
  if (world.players.every((ship) => waveX(ship, tuning, world.tick) === undefined)) return;
  if (world.players.some((ship) => ship.bombAt === world.tick)) clearBullets(world, context);
  const kills: Kill[] = [];
  for (const foe of foesAt(world, context, world.tick)) {
    world.players.forEach((ship, player) => {
      const front = waveX(ship, tuning, world.tick);
      if (front === undefined || foe.x > front || !canHarm(foe, player)) return;
      if (foe.kind === 'boss') {
        const reachedBefore = foe.x - foe.dx <= front - BOMB.speed;
        if (reachedBefore) return;
        damage(world, foe, BOMB.bossDamage);
        if (ship.bombScores) ship.score += BOMB.bossDamage * tuning.boss.hitPoints;
        emit('chip', foe.subject, { player, x: foe.x, y: foe.y, value: foe.halfWidth });
      } else if (ship.bombScores) {
        const { health } = foe.kind === 'enemy' ? timetable(context, world.stage)[foe.index] : tuning.hunter;
        damage(world, foe, health);
        kills.push({ player, foe });
      } else if (foe.kind === 'enemy') pop(world, context, foe);
      else if (foe.kind === 'raider') damage(world, foe, 1);
      else ship.huntedAt = 0;
    });
  }
  payKills(world, context, kills);
};
