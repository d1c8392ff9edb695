import type { Box } from '../../core/collision.ts';
import { wrap } from '../../core/maths.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../core/units.ts';
import type { Stage } from '../../match/stage.ts';
import type { InvadersEvent } from './events.ts';
import type { Tuning } from './tuning.ts';
import type { Invaders, Missile } from './world.ts';

/** A power of two, so that every place a missile reaches is exact in floating point. */
export const EIGHTHS = 8;

export const isFlying = (missile: Missile): boolean => missile.dy !== 0;

export function spend(missile: Missile): void {
  missile.dy = 0;
}

/** Where something that would reach `value` ends up, if it bounces between `low` and `high`. */
export function bounce(value: number, low: number, high: number): number {
  const span = high - low;
  return span > 0 ? high - Math.abs(wrap(value - low, 2 * span) - span) : low;
}

/** Where a missile is at `time`, which may lie between ticks. Slanting ones bounce off the sides. */
export function missileAt({ kind, x, y, fired, dx, dy }: Missile, time: number, tuning: Tuning): Box {
  const { halfWidth, halfHeight } = tuning.missiles[kind];
  const flight = (time - fired) / EIGHTHS;
  return {
    x: dx === 0 ? x : bounce(x + dx * flight, halfWidth, FIELD_WIDTH - halfWidth),
    y: y + dy * flight,
    halfWidth,
    halfHeight,
  };
}

export const removeStrayMissiles: Stage<Invaders, Tuning, InvadersEvent> = (world, { tuning }) => {
  const lose = (missile: Missile): void => {
    if (!isFlying(missile)) return;
    const { y } = missileAt(missile, world.tick, tuning);
    if (y < 0 || y > FIELD_HEIGHT) spend(missile);
  };
  world.bombs.forEach(lose);
  for (const ship of world.players) ship.shots.forEach(lose);
};
