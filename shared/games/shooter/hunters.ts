// In versus, a long chain sends a hunter after the leading rival. It can harm nobody else.
import { approach } from '../../core/maths.ts';
import { OFFSCREEN } from './timetable.ts';
import type { Tuning } from './tuning.ts';
import { type Ship, type Shooter, type ShooterContext, type ShooterStage, subjectOf, Threat } from './world.ts';

/** While it is only flagged, it waits beyond the right edge. */
export const hunterX = (prey: Ship, { hunter, field }: Tuning, time: number): number =>
  field.width + OFFSCREEN - hunter.speed * Math.max(0, time - prey.huntedAt - hunter.warning);

/** The hunter that is after this player. */
export function hunterAt(world: Shooter, tuning: Tuning, player: number, time: number): Threat | undefined {
  const prey = world.players[player];
  if (prey.huntedAt === 0 || prey.gone) return undefined;
  const { speed, half } = tuning.hunter;
  // Only the server sends hunters, so no rollback changes this tick.
  const subject = subjectOf(world, 'hunter', (prey.huntedAt - world.began) * world.players.length + player);
  return new Threat('hunter', player, subject, hunterX(prey, tuning, time), prey.hunterY, -speed, 0, half, half);
}

/** Rivals who share the lead get one each, and nobody has two after them at once. */
export function sendHunter(world: Shooter, { emit, predictingFor }: ShooterContext, sender: number): void {
  if (predictingFor) return;
  const rivals = world.players.filter((ship, player) => player !== sender && !ship.gone && ship.hearts > 0);
  const best = Math.max(...rivals.map((ship) => ship.score));
  for (const prey of rivals) {
    if (prey.score < best || prey.huntedAt > 0) continue;
    prey.huntedAt = world.tick;
    prey.hunterY = prey.y;
    prey.hunterDamage = 0;
    const { x, y } = world.players[sender];
    emit('hunt', world.players.indexOf(prey), { player: sender, x, y });
  }
}

export const steerHunters: ShooterStage = (world, { tuning }) => {
  for (const prey of world.players) {
    if (prey.huntedAt === 0) continue;
    const x = hunterX(prey, tuning, world.tick);
    if (x > tuning.hunter.locksAt) prey.hunterY = approach(prey.hunterY, prey.y, tuning.hunter.climb);
    else if (x < -OFFSCREEN) prey.huntedAt = 0;
  }
};
