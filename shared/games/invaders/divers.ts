// Attacks from outside the formation: aliens that leave it to swoop at a ship, and meteors. Both fly as bombs do.
import { clamp, divide } from '../../core/maths.ts';
import { between, pick } from '../../core/random.ts';
import { addBomb, columnNearest, intervalOf, pickColumn } from './bombs.ts';
import { alienBox, colourAt, frontOf, gapToShips, livingColumns } from './formation.ts';
import type { HitRule } from './hits.ts';
import { EIGHTHS, swayOf } from './missiles.ts';
import { rngFor, waveOf } from './pressure.ts';
import { facingOf, rowOf } from './ships.ts';
import type { InvadersContext, InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { Alien, DOWN, type Invaders, Kind, type Missile } from './world.ts';

/** A diver falls at this percentage of a bomb's speed, and drifts sideways no faster than it falls. */
const DIVE_SPEED = 75;

/** Launches a weaving missile, aimed to be at `targetX` when it reaches the ships' row. */
export function swoop(
  world: Invaders,
  { kind, x, y, dy, colour }: Omit<Missile, 'dx' | 'fired'>,
  targetX: number,
  tuning: Tuning,
): void {
  const speed = Math.abs(dy);
  const ticks = divide(Math.abs(rowOf(-Math.sign(dy), tuning) - y) * EIGHTHS, speed);
  const drift = targetX - x - swayOf({ kind, x }, ticks, tuning);
  addBomb(world, kind, { x, y }, clamp(Math.round((drift * EIGHTHS) / ticks) || 0, -speed, speed), dy, colour);
}

/** Sends the front alien of a column at `targetX`, if it is plain and far enough away to be dodged. */
function dive(world: Invaders, column: number, direction: number, targetX: number, context: InvadersContext): void {
  const { tuning, emit } = context;
  const { formation } = world;
  const cell = frontOf(formation, column, direction);
  if (formation.cells[cell] !== Alien.plain) return;
  if (gapToShips(formation, cell, direction, tuning) < tuning.divers.leastGap) return;
  const { x, y } = alienBox(formation, cell, tuning);
  const speed = divide(tuning.bombs.speed * DIVE_SPEED, 100);
  formation.cells[cell] = Alien.none;
  const colour = colourAt(world, cell, tuning);
  swoop(world, { kind: Kind.diver, x, y, dy: direction * speed, colour }, targetX, tuning);
  emit('dive', cell, { x, y });
}

/** Whether an attack that comes at `percent` of its usual rate, which is once in `every` bombs, is due on this tick. */
const isDue = (percent: number, every: number, world: Invaders, tuning: Tuning): boolean =>
  percent > 0 && (world.tick - world.began) % (every * intervalOf(percent, world, tuning)) === 0;

export const launchDivers: InvadersStage = (world, context) => {
  const { config, tuning } = context;
  if (!isDue(waveOf(world.stage, tuning).divers, tuning.divers.every, world, tuning)) return;
  const columns = livingColumns(world.formation);
  const present = world.players.filter((ship) => !ship.gone);
  if (columns.length === 0 || present.length === 0) return;
  const rng = rngFor(config.seed, 'dive', world.tick);
  const target = pick(rng, present);
  dive(world, pickColumn(rng, columns), DOWN, target.x, context);
};

/** In versus, each step up of a ship's multiplier sends a diver at its rival. It must follow `extendChain`. */
export const sendDiver: HitRule = ({ player }, world, context) => {
  const { tuning } = context;
  if (world.players[player].chain % tuning.chain.hitsPerStep !== 0) return;
  const columns = livingColumns(world.formation);
  const { x } = world.players[1 - player];
  if (columns.length > 0) dive(world, columnNearest(x, columns, world, tuning), facingOf(player, tuning), x, context);
};

export const dropMeteors: InvadersStage = (world, { config, tuning, emit }) => {
  const { every, mostDrift } = tuning.meteors;
  if (!isDue(waveOf(world.stage, tuning).meteors, every, world, tuning)) return;
  const rng = rngFor(config.seed, 'meteor', world.tick);
  const { margin } = tuning.ship;
  const from = { x: between(rng, margin, tuning.field.width - margin), y: 0 };
  addBomb(world, Kind.meteor, from, between(rng, -mostDrift, mostDrift), tuning.bombs.speed);
  emit('meteor', 0, from);
};
