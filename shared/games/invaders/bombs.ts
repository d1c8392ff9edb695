import { divide, type Point } from '../../core/maths.ts';
import { between, chance, pick, type Rng, roll, scramble } from '../../core/random.ts';
import { occupy } from '../../core/slots.ts';
import { isAngry, motherAt } from './flyers.ts';
import { alienBox, countAliens, frontOf, gapToShips, livingColumns } from './formation.ts';
import { isFlying, newMissile } from './missiles.ts';
import { pressureOf, rngFor, teamOf, waveOf } from './pressure.ts';
import type { InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { type Invaders, Kind } from './world.ts';

/** Returns its slot. */
export const addBomb = (world: Invaders, kind: number, from: Point, dx: number, dy: number, colour = 0): number =>
  occupy(world.bombs, (bomb) => !isFlying(bomb), newMissile(kind, from, world.tick, dx, dy, colour));

/** Ticks from one attack to the next, for a kind that comes at `percent` of the usual rate of bombs. */
export const intervalOf = (percent: number, world: Invaders, tuning: Tuning): number =>
  Math.ceil((tuning.bombs.every * 1_000_000) / (pressureOf(world, tuning) * teamOf(world, tuning).bombs * percent));

/** Each column gets its own random number and the highest wins, so losing any other column does not change the pick. */
export function pickColumn({ random }: Rng, columns: readonly number[]): number {
  return columns.reduce((best, column) => (scramble(random + column) > scramble(random + best) ? column : best));
}

export function columnNearest(x: number, columns: readonly number[], { formation }: Invaders, tuning: Tuning): number {
  const distance = (column: number): number => Math.abs(alienBox(formation, column, tuning).x - x);
  return columns.reduce((best, column) => (distance(column) < distance(best) ? column : best));
}

/**
 * One bomb in the second half of each interval, from the front of a column. The seed picks the moment and the
 * column, and a bolt is aimed at where a ship was when the interval began, so what a teammate has just done seldom
 * changes a bomb. In versus the column bombs both ways at once.
 */
export const dropBombs: InvadersStage = (world, context) => {
  const { config, tuning } = context;
  const { formation, tick } = world;
  const interval = intervalOf(waveOf(world.stage, tuning).bombs, world, tuning);
  const age = tick % interval;
  if (age > 0 && age < divide(interval, 2)) return;
  const rng = rngFor(config.seed, 'bomb', divide(tick, interval));
  const isBolt = tuning.bombs.aimed && chance(rng, waveOf(world.stage, tuning).bolts);
  const moment = between(rng, divide(interval, 2), interval - 1);
  if (isBolt && age === 0) {
    const present = world.players.filter((ship) => !ship.gone);
    if (present.length > 0) world.quarry = pick(rng, present).x;
  }
  if (age !== moment || countAliens(formation) === 0) return;
  const columns = livingColumns(formation);
  const column = isBolt ? columnNearest(world.quarry, columns, world, tuning) : pickColumn(rng, columns);
  const speed = isBolt ? tuning.bombs.boltSpeed : tuning.bombs.speed;
  const spareRoll = roll(rng, 100);
  for (const [side, direction] of tuning.bombs.directions.entries()) {
    if (spareRoll < tuning.bombs.spared[side]) continue;
    const cell = frontOf(formation, column, direction);
    if (gapToShips(formation, cell, direction, tuning) < tuning.bombs.pointBlank) continue;
    const { x, y, halfHeight } = alienBox(formation, cell, tuning);
    addBomb(world, isBolt ? Kind.bolt : Kind.bomb, { x, y: y + direction * halfHeight }, 0, direction * speed);
  }
};

/** The mother ship's orbs. */
export const fireFans: InvadersStage = (world, { tuning, emit }) => {
  const { fanEvery, fan, angryFan } = tuning.mother;
  const mother = (world.tick - world.began) % fanEvery === 0 && motherAt(world, world.tick, tuning);
  if (!mother) return;
  const mouth = { x: mother.x, y: mother.y + mother.halfHeight };
  for (const dx of isAngry(world) ? angryFan : fan) addBomb(world, Kind.orb, mouth, dx, tuning.bombs.speed);
  emit('fan', 0, mouth);
};

/** Below half health, the mother ship also spits a weaving fireball between each fan and the next. */
export const spitFireballs: InvadersStage = (world, { tuning, emit }) => {
  const { fanEvery } = tuning.mother;
  const isDue = (world.tick - world.began) % fanEvery === divide(fanEvery, 2) && isAngry(world);
  const mother = isDue && motherAt(world, world.tick, tuning);
  if (!mother) return;
  const mouth = { x: mother.x, y: mother.y + mother.halfHeight };
  addBomb(world, Kind.fireball, mouth, 0, tuning.bombs.miteSpeed);
  emit('fireball', 0, mouth);
};
