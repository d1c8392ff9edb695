import { sweeps } from '../../core/collision.ts';
import { inputOf } from '../../match/world.ts';
import { bossAt } from './boss.ts';
import { bulletsAt } from './bullets.ts';
import { enemiesAt } from './enemies.ts';
import { hazardsAt } from './hazards.ts';
import { hunterAt } from './hunters.ts';
import { raidersAt } from './raids.ts';
import { applyStrikes } from './scoring.ts';
import { findStrikes, includeShots, type Strike } from './shots.ts';
import {
  isFlying,
  Rows,
  type Shooter,
  type ShooterContext,
  type ShooterParams,
  type ShooterStage,
  type Threat,
} from './world.ts';

/** Everything that can be shot. */
export function foesAt(world: Shooter, params: ShooterParams, time: number, rows?: Rows): Threat[] {
  const foes = enemiesAt(world, params, time, rows);
  const boss = bossAt(world, params.tuning, time);
  if (boss) foes.push(boss);
  if (world.raiders > 0) foes.push(...raidersAt(world, params.tuning, time));
  for (let player = 0; player < world.players.length; player++) {
    const hunter = hunterAt(world, params.tuning, player, time);
    if (hunter) foes.push(hunter);
  }
  return foes;
}

export const canHarm = (threat: Threat, player: number): boolean => threat.kind !== 'hunter' || threat.index === player;

/** What happens to a player's ship when a threat comes its way. */
export type Reaction = (world: Shooter, context: ShooterContext, player: number, threat: Threat) => void;

type StrikeRule = (world: Shooter, context: ShooterContext, strikes: readonly Strike[]) => void;

/** Returns the threat that touches this player's ship, if any. If none does, it tells of those that just went by. */
function meet(
  world: Shooter,
  context: ShooterContext,
  player: number,
  threats: Threat[],
  onDodge?: Reaction,
): Threat | undefined {
  const { tuning, emit } = context;
  const ship = world.players[player];
  if (!isFlying(ship) || world.tick < ship.safeUntil) return undefined;
  const { halfWidth, halfHeight, speed } = tuning.ship;
  const { behind, within } = tuning.dodge;
  const near = threats.filter(
    (threat) => Math.abs(threat.y - ship.y) < threat.halfHeight + halfHeight + within && canHarm(threat, player),
  );
  const box = { x: ship.x, y: ship.y, halfWidth, halfHeight };
  const touch = near.find((threat) => sweeps(threat, -threat.dx, -threat.dy, box));
  if (touch) return touch;
  for (const threat of near) {
    const past = ship.x - behind - (threat.x + threat.halfWidth);
    const gained = inputOf(ship).x * speed - threat.dx;
    if (past <= 0 || past > gained || threat.subject === ship.dodged) continue;
    ship.dodged = threat.subject;
    emit('dodge', threat.subject, { player, x: ship.x, y: ship.y });
    onDodge?.(world, context, player, threat);
  }
  return undefined;
}

/** A stage for all collisions. Hits are all found before any is applied, so seat order decides nothing. */
export const resolveHitsWith =
  (onTouch: Reaction, onDodge?: Reaction, onStrikes: StrikeRule = applyStrikes): ShooterStage =>
  (world, context) => {
    const { tuning } = context;
    const reach = tuning.ship.right + tuning.ship.halfWidth;
    const rows = new Rows();
    for (const ship of world.players) rows.include(ship.y, tuning.ship.halfHeight + tuning.dodge.within);
    const threats = bulletsAt(world, tuning, world.tick, reach, rows);
    includeShots(rows, world, tuning);
    const targets = foesAt(world, context, world.tick, rows);
    // Hazards stop shots.
    for (const hazard of hazardsAt(world, context, world.tick)) targets.push(hazard);
    for (const target of targets) if (target.x - target.halfWidth < reach) threats.push(target);

    const strikes = findStrikes(world, tuning, targets);
    const touches =
      threats.length > 0 ? world.players.map((_, player) => meet(world, context, player, threats, onDodge)) : [];

    if (strikes.length > 0) onStrikes(world, context, strikes);
    touches.forEach((threat, player) => {
      if (threat) onTouch(world, context, player, threat);
    });
  };
