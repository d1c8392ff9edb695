// What shots do under rules 3, where they carry upgrades and meet a boss's shield. In co-op, a boss turns that on
// whoever has been hitting it, and so lays itself open to the others.
import { magnitude } from '../../core/maths.ts';
import { enemiesAt } from './enemies.ts';
import { applyBlows, applyStrikes, type Kill } from './scoring.ts';
import type { Blow, Strike } from './shots.ts';
import { GUARD, UPGRADE } from './tuning-3.ts';
import { levelOf } from './upgrades.ts';
import { isFlying, type Shooter, type ShooterContext } from './world.ts';

/** The player whose shots the shield stops, or −1. It never faces the only ship in the air. */
export const guardedAgainst = (world: Shooter, time: number): number =>
  time < world.guardUntil && world.players.some((ship, player) => player !== world.guardFaces && isFlying(ship))
    ? world.guardFaces
    : -1;

/** Sets how hard each strike on the boss hits, and turns the shield once enough have got past it. */
function meetGuard(world: Shooter, { emit }: ShooterContext, strikes: readonly Strike[]): void {
  const faced = guardedAgainst(world, world.tick);
  const onBoss = strikes.filter(({ foe }) => foe.kind === 'boss');
  if (faced >= 0) for (const strike of onBoss) strike.hits *= strike.player === faced ? 0 : GUARD.flankHits;
  const passed = onBoss.filter(({ hits }) => hits > 0);
  world.guardPassed += passed.length;
  if (world.guardPassed < GUARD.turnsAfter) return;
  // A tie goes by position, never by seat.
  const [{ player, foe }] = passed.sort((a, b) => a.volley.y - b.volley.y || a.volley.x - b.volley.x);
  Object.assign(world, { guardFaces: player, guardUntil: world.tick + GUARD.lasts, guardPassed: 0 });
  if (guardedAgainst(world, world.tick) >= 0)
    emit(faced < 0 ? 'guard' : 'flank', player, { player, x: foe.x, y: foe.y });
}

/** A kill's blast hits the enemies around it. Those that it kills do not blast in their turn. */
function blastOf(world: Shooter, context: ShooterContext, { player, foe: { subject, x, y } }: Kill): Blow[] {
  const level = levelOf(world.players[player], 'blast');
  if (level === 0) return [];
  const reach = UPGRADE.blastReach[level - 1];
  context.emit('blast', subject, { player, x, y, value: reach });
  return enemiesAt(world, context, world.tick)
    .filter((foe) => magnitude(foe.x - x, foe.y - y) <= reach)
    .map((foe) => ({ player, foe, hits: 2 * level }));
}

export function applyUpgradedStrikes(world: Shooter, context: ShooterContext, strikes: readonly Strike[]): void {
  if (context.tuning.takesTwo) meetGuard(world, context, strikes);
  const kills = applyStrikes(world, context, strikes);
  for (const { player, volley, shot, foe } of strikes) {
    const pierces = levelOf(world.players[player], 'pierce') > 0 && kills.some((kill) => kill.foe === foe);
    if (pierces) volley.flying |= 1 << shot;
  }
  const blows = kills.flatMap((kill) => blastOf(world, context, kill));
  applyBlows(world, context, blows);
}
