// Pick-ups drift in by the clock, one at a time. Each ship can take each one, so nobody is robbed by a faster line.
import { type Point, sine } from '../../core/maths.ts';
import { between, seededRng } from '../../core/random.ts';
import { OFFSCREEN } from './timetable.ts';
import { UPGRADE } from './tuning-3.ts';
import { levelOf } from './upgrades.ts';
import { isFlying, type Ship, type ShooterParams, type ShooterStage } from './world.ts';

/** In the order in which they come. */
const PICK_UPS = ['spread', 'rapid', 'shield'] as const;

export interface PickUp extends Point {
  /** From 1. */
  number: number;
  kind: (typeof PICK_UPS)[number];
}

export const kindOfPickUp = (number: number): PickUp['kind'] => PICK_UPS[(number - 1) % PICK_UPS.length];

export function pickUpAt({ config, tuning }: ShooterParams, time: number): PickUp | undefined {
  const { first, every, speed, margin, bob, degreesATick } = tuning.pickUp;
  const number = Math.floor((time - first) / every) + 1;
  const age = (time - first) % every;
  const x = tuning.field.width + OFFSCREEN - age * speed;
  if (number < 1 || x < -OFFSCREEN) return undefined;
  const row = between(seededRng(config.seed, -number), margin, tuning.field.height - margin);
  return { number, kind: kindOfPickUp(number), x, y: row + sine(age * degreesATick, bob) };
}

function equip(ship: Ship, kind: PickUp['kind'], { tuning }: ShooterParams): void {
  if (kind === 'spread') ship.spread = Math.min(ship.spread + 1, tuning.guns.length - 1);
  else if (kind === 'rapid') ship.rapid = Math.min(ship.rapid + 1, tuning.reload.length - 1);
  else ship.shield = true;
}

export const takePickUps: ShooterStage = (world, context) => {
  const pickUp = pickUpAt(context, world.tick);
  if (!pickUp) return;
  const { reach, points } = context.tuning.pickUp;
  const { number, kind, x, y } = pickUp;
  world.players.forEach((ship, player) => {
    if (Math.abs(ship.x - x) >= reach || Math.abs(ship.y - y) >= reach + levelOf(ship, 'magnet') * UPGRADE.magnetReach)
      return;
    if (!isFlying(ship) || ship.taken === number) return;
    ship.taken = number;
    ship.score += points;
    equip(ship, kind, context);
    context.emit('pickUp', number, { player, x, y });
  });
};
