// In co-op, a boss turns its shield on whoever has been hitting it, and so lays itself open to the others.
import type { Strike } from './shots.ts';
import { GUARD } from './tuning-3.ts';
import { isFlying, type Shooter, type ShooterContext } from './world.ts';

/** The player whose shots the shield stops, or −1. It never faces the only ship in the air. */
export const guardedAgainst = (world: Shooter, time: number): number =>
  time < world.guardUntil && world.players.some((ship, player) => player !== world.guardFaces && isFlying(ship))
    ? world.guardFaces
    : -1;

/** Sets how hard each strike on the boss hits, and turns the shield once enough have got past it. */
export function meetGuard(world: Shooter, { emit }: ShooterContext, strikes: readonly Strike[]): void {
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
