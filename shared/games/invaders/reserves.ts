// A team clears the upright field quickly, so its waves have columns in reserve.
import { range } from '../../core/maths.ts';
import { pickColumn } from './bombs.ts';
import { alienBox, frontOf, gapToShips, rowsOf } from './formation.ts';
import { rngFor, teamOf, teamSizeOf, waveOf } from './pressure.ts';
import type { InvadersStage } from './stage.ts';
import { Alien, DOWN } from './world.ts';

export const musterReserves: InvadersStage = (world, { tuning }) => {
  if (world.began !== world.tick) return;
  world.reserves = waveOf(world.stage, tuning).bonus ? 0 : tuning.reserves.columns[teamSizeOf(world, tuning) - 1];
};

/** One at a time, each fills an empty column that is on the field, as far down as leaves time to react. */
export const sendReserves: InvadersStage = (world, { config, tuning, emit }) => {
  const { formation } = world;
  const { margin, halfWidth } = tuning.formation;
  const team = teamOf(world, tuning);
  if (world.reserves === 0 || world.tick % tuning.reserves.every[teamSizeOf(world, tuning) - 1] !== 0) return;
  const isFree = (column: number): boolean => {
    const { x } = alienBox(formation, column, tuning);
    return frontOf(formation, column, DOWN) < 0 && Math.min(x, tuning.field.width - x) >= margin + halfWidth;
  };
  const free = range(formation.columns).filter(isFree);
  if (free.length === 0) return;
  const column = pickColumn(rngFor(config.seed, 'refill', world.tick), free);
  const cells = range(rowsOf(formation))
    .map((row) => row * formation.columns + column)
    .filter((cell) => gapToShips(formation, cell, DOWN, tuning) >= tuning.reserves.leastGap);
  for (const cell of cells)
    formation.cells[cell] = cell < team.extraRows * formation.columns ? Alien.armoured : Alien.plain;
  world.reserves--;
  const places = cells.map((cell) => alienBox(formation, cell, tuning));
  if (places.length > 0) emit('reserve', column, { x: places[0].x, places });
};
