// Squads of harmless drones cross the field. Their places follow from the wave's age, so they cost no bytes.
import type { Box } from '../../core/collision.ts';
import { cosine, divide, range, sine } from '../../core/maths.ts';
import { waveOf } from './pressure.ts';
import type { InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import type { Invaders } from './world.ts';

export interface Drone extends Box {
  /** Its bit in `world.dronesShot`. */
  index: number;
  colour: number;
}

/** How far outside the field a drone's path begins and ends. */
const RUN_UP = 20;
const NO_DRONES: readonly Drone[] = [];

export const droneCount = ({ bonus }: Tuning): number => bonus.squads.length * bonus.squadSize;

export const countDronesShot = ({ dronesShot }: Invaders, tuning: Tuning): number =>
  range(droneCount(tuning)).filter((index) => dronesShot & (1 << index)).length;

const setsOutAt = (index: number, { bonus }: Tuning): number =>
  bonus.firstAt + divide(index, bonus.squadSize) * bonus.squadEvery + (index % bonus.squadSize) * bonus.droneEvery;

/** A loop can carry a drone back by twice its radius. */
const crossingTime = (index: number, { bonus, field }: Tuning): number =>
  (field.width + 2 * RUN_UP + 2 * bonus.squads[divide(index, bonus.squadSize)].loop) / bonus.speed;

/** Squads come from the left and the right by turns. */
export function dronesAt(world: Invaders, time: number, tuning: Tuning): readonly Drone[] {
  if (!waveOf(world.stage, tuning).bonus) return NO_DRONES;
  const { squads, squadSize, speed, halfWidth, halfHeight } = tuning.bonus;
  const drones: Drone[] = [];
  for (let index = 0; index < droneCount(tuning); index++) {
    const age = time - world.began - setsOutAt(index, tuning);
    if (age < 0 || age > crossingTime(index, tuning) || world.dronesShot & (1 << index)) continue;
    const squad = divide(index, squadSize);
    const { colour, y, rise, loop, turn } = squads[squad];
    const along = age * speed - RUN_UP + cosine(age * turn, loop) - loop;
    const x = squad % 2 === 0 ? along : tuning.field.width - along;
    drones.push({ index, colour, x, y: y + sine(age * turn, rise), halfWidth, halfHeight });
  }
  return drones;
}

/** Whether any drone is in flight or still to come. */
export const hasDrones = (world: Invaders, tuning: Tuning): boolean =>
  waveOf(world.stage, tuning).bonus &&
  (world.tick - world.began < setsOutAt(droneCount(tuning) - 1, tuning) + 1 ||
    dronesAt(world, world.tick, tuning).length > 0);

/** The most that the strip above the field has room for. */
const MOST_LIVES = 9;

/** Enough drones in one bonus wave earn a life. It runs before `endWave`, on the tick that the wave is over. */
export const awardExtraLife: InvadersStage = (world, { tuning, predictingFor, emit }) => {
  if (predictingFor || !waveOf(world.stage, tuning).bonus || hasDrones(world, tuning)) return;
  if (world.lives === 0 || countDronesShot(world, tuning) < tuning.bonus.forLife) return;
  world.lives = Math.min(world.lives + 1, MOST_LIVES);
  emit('extraLife', 0);
};
