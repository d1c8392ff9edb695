// The saucer, the carrier and the mother ship. Where they are follows from the clock.

import type { Box } from '../../core/collision.ts';
import { type Point, sine } from '../../core/maths.ts';
import { chance, pick } from '../../core/random.ts';
import { rngFor, waveOf } from './pressure.ts';
import type { InvadersParams, InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import type { Invaders } from './world.ts';

export interface Saucer extends Box {
  points: number;
  /** The tick by which it has crossed. */
  goneAt: number;
}

/** It sets out each time the wave is a multiple of `every` old. */
export function saucerAt(world: Invaders, time: number, { config, tuning }: InvadersParams): Saucer | undefined {
  const { every, speed, y, halfWidth, halfHeight, points } = tuning.saucer;
  const setOut = world.began + Math.floor((time - world.began) / every) * every;
  const goneAt = setOut + Math.ceil((tuning.field.width + 2 * halfWidth) / speed);
  if (setOut <= world.began || time >= goneAt || setOut < world.saucerGoneUntil) return undefined;
  if (!waveOf(world.stage, tuning).saucer) return undefined;
  const rng = rngFor(config.seed, 'saucer', setOut);
  const travelled = (time - setOut) * speed - halfWidth;
  const x = chance(rng, 50) ? travelled : tuning.field.width - travelled;
  return { x, y, halfWidth, halfHeight, points: pick(rng, points), goneAt };
}

export const announceSaucer: InvadersStage = (world, context) => {
  if ((world.tick - world.began) % context.tuning.saucer.every !== 0) return;
  const saucer = saucerAt(world, world.tick, context);
  if (saucer) context.emit('saucer', 0, { x: saucer.x, y: saucer.y });
};

export interface Carrier extends Point {
  /** The left one and the right. Shots pass between them. */
  locks: Box[];
  setOut: number;
}

/** There is none in the first wave, which has enough to learn. */
export function carrierAt(world: Invaders, time: number, { config, tuning }: InvadersParams): Carrier | undefined {
  const { firstAt, every, speed, y, arm, halfWidth, halfHeight } = tuning.carrier;
  const age = time - world.began - firstAt;
  if (every === 0 || age < 0 || world.stage === 0 || waveOf(world.stage, tuning).bonus) return undefined;
  const setOut = world.began + firstAt + Math.floor(age / every) * every;
  const goneAt = setOut + Math.ceil((tuning.field.width + 2 * (arm + halfWidth)) / speed);
  if (time >= goneAt || setOut === world.carrierOpened) return undefined;
  const travelled = (time - setOut) * speed - arm - halfWidth;
  const x = chance(rngFor(config.seed, 'saucer', setOut), 50) ? travelled : tuning.field.width - travelled;
  return { x, y, setOut, locks: [x - arm, x + arm].map((at) => ({ x: at, y, halfWidth, halfHeight })) };
}

export function motherAt(world: Invaders, time: number, { mother, field }: Tuning): Box | undefined {
  if (world.motherHealth === 0) return undefined;
  const { y, halfWidth, halfHeight, swing, swingTime } = mother;
  return { x: field.width / 2 + sine(((time - world.began) * 360) / swingTime, swing), y, halfWidth, halfHeight };
}

export const isAngry = (world: Invaders): boolean => 2 * world.motherHealth <= world.motherFullHealth;
