import type { Point } from '../../core/collision.ts';
import { divide } from '../../core/maths.ts';
import { between, chance, pick, type Rng, scramble } from '../../core/random.ts';
import { occupy } from '../../core/slots.ts';
import type { Stage } from '../../match/stage.ts';
import { luck, pressureOf, teamOf, waveOf } from './attack.ts';
import type { InvadersEvent } from './events.ts';
import { isAngry, motherAt } from './flyers.ts';
import { alienBox, frontOf, gapToShips, livingColumns } from './formation.ts';
import { isFlying } from './missiles.ts';
import { DOWN, UP } from './ships.ts';
import type { Tuning } from './tuning.ts';
import { type Invaders, Kind } from './world.ts';

export function release(world: Invaders, kind: number, { x, y }: Point, dx: number, dy: number): void {
  occupy(world.bombs, (bomb) => !isFlying(bomb), { kind, x, y, fired: world.tick, dx, dy });
}

/** Picks by giving each column its own lot, so that the loss of one column changes no choice but its own. */
function drawColumn({ random }: Rng, columns: readonly number[]): number {
  return columns.reduce((best, column) => (scramble(random + column) > scramble(random + best) ? column : best));
}

function columnNearest(x: number, columns: readonly number[], { formation }: Invaders, tuning: Tuning): number {
  const distance = (column: number): number => Math.abs(alienBox(formation, column, tuning).x - x);
  return columns.reduce((best, column) => (distance(column) < distance(best) ? column : best));
}

/**
 * One bomb in the second half of each stretch of time, from the front of a column. The seed picks the moment and the
 * column, and a bolt is aimed at where a ship was when the stretch began, so what a teammate has just done seldom
 * changes a bomb. In versus the column bombs both ways at once.
 */
export const dropBombs: Stage<Invaders, Tuning, InvadersEvent> = (world, context) => {
  const { config, tuning } = context;
  const { formation, tick } = world;
  const rate = pressureOf(world, context) * teamOf(world, context).bombs;
  const stretch = Math.ceil((tuning.bombs.every * 100 * 100) / rate);
  const rng = luck(config.seed, 'bomb', divide(tick, stretch));
  const isBolt = config.mode !== 'versus' && chance(rng, waveOf(world.stage, tuning).bolts);
  const moment = between(rng, divide(stretch, 2), stretch - 1);
  if (isBolt && tick % stretch === 0) {
    const present = world.players.filter((ship) => !ship.gone);
    if (present.length > 0) world.quarry = pick(rng, present).x;
  }
  const columns = tick % stretch === moment ? livingColumns(formation) : [];
  if (columns.length === 0) return;
  const column = isBolt ? columnNearest(world.quarry, columns, world, tuning) : drawColumn(rng, columns);
  const speed = isBolt ? tuning.bombs.boltSpeed : tuning.bombs.speed;
  for (const direction of config.mode === 'versus' ? [DOWN, UP] : [DOWN]) {
    const cell = frontOf(formation, column, direction);
    if (gapToShips(formation, cell, direction, tuning) < tuning.bombs.pointBlank) continue;
    const { x, y, halfHeight } = alienBox(formation, cell, tuning);
    release(world, isBolt ? Kind.bolt : Kind.bomb, { x, y: y + direction * halfHeight }, 0, direction * speed);
  }
};

/** The mother ship's orbs. */
export const fireFans: Stage<Invaders, Tuning, InvadersEvent> = (world, { tuning, emit }) => {
  const { fanEvery, fan, angryFan } = tuning.mother;
  const mother = (world.tick - world.began) % fanEvery === 0 && motherAt(world, world.tick, tuning);
  if (!mother) return;
  const mouth = { x: mother.x, y: mother.y + mother.halfHeight };
  for (const dx of isAngry(world) ? angryFan : fan) release(world, Kind.orb, mouth, dx, tuning.bombs.speed);
  emit('fan', 0, mouth);
};
