import type { Box } from '../../core/collision.ts';
import { bounce, type Point, sine } from '../../core/maths.ts';
import type { InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { Kind, type Missile } from './world.ts';

/** A power of two, so that every place a missile reaches is exact in floating point. */
export const EIGHTHS = 8;

export const isFlying = (missile: Missile): boolean => missile.dy !== 0;

export const isLarge = ({ kind }: Missile): boolean =>
  kind === Kind.diver || kind === Kind.meteor || kind === Kind.fireball || kind === Kind.raider;

/** Whether shots of this kind count toward accuracy. */
export const isPlain = (kind: number): boolean => kind === Kind.shot || kind === Kind.twin;

export const newMissile = (
  kind: number,
  { x, y }: Point,
  fired: number,
  dx: number,
  dy: number,
  colour = 0,
): Missile => ({ kind, x, y, fired, dx, dy, colour });

export function spend(missile: Missile): void {
  missile.dy = 0;
}

/** How far off its line a swaying missile is at this age. It swings toward the nearer side of the field first. */
export function swayOf({ kind, x }: Pick<Missile, 'kind' | 'x'>, age: number, tuning: Tuning): number {
  const { sway, swayTime } = tuning.missiles[kind];
  return sway > 0 ? sine((age * 360) / swayTime, 2 * x < tuning.field.width ? -sway : sway) : 0;
}

/** The time at which a missile is level with `y`. */
export const timeAt = ({ fired, y: from, dy }: Missile, y: number): number => fired + ((y - from) * EIGHTHS) / dy;

/** A missile's y. It costs far less than its whole place, so stages first look at this to rule most missiles out. */
export const heightAt = ({ fired, y, dy }: Missile, time: number): number => y + (dy * (time - fired)) / EIGHTHS;

/** Where a missile is at `time`, which may lie between ticks. Slanting ones bounce off the sides. */
export function missileAt(missile: Missile, time: number, tuning: Tuning): Box {
  const { kind, x, fired, dx } = missile;
  const { halfWidth, halfHeight } = tuning.missiles[kind];
  const drift = (dx * (time - fired)) / EIGHTHS + swayOf(missile, time - fired, tuning);
  return {
    x: drift === 0 ? x : bounce(x + drift, halfWidth, tuning.field.width - halfWidth),
    y: heightAt(missile, time),
    halfWidth,
    halfHeight,
  };
}

function removeIfStray(missile: Missile, tick: number, { field }: Tuning): void {
  const y = heightAt(missile, tick);
  if (y < 0 || y > field.height) spend(missile);
}

export const removeStrayMissiles: InvadersStage = ({ bombs, players, tick }, { tuning }) => {
  for (const bomb of bombs) removeIfStray(bomb, tick, tuning);
  for (const { shots, capsule } of players) {
    for (const shot of shots) removeIfStray(shot, tick, tuning);
    removeIfStray(capsule, tick, tuning);
  }
};
