// What shots do under rules 3, where they meet a boss's shield and carry upgrades.
import { magnitude } from '../../core/maths.ts';
import { enemiesAt } from './enemies.ts';
import { meetGuard } from './guard.ts';
import { applyBlows, applyStrikes, type Kill } from './scoring.ts';
import type { Blow, Strike } from './shots.ts';
import { UPGRADE } from './tuning-3.ts';
import { levelOf } from './upgrades.ts';
import type { Shooter, ShooterContext } from './world.ts';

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
