import type { Box } from '../../core/collision.ts';
import { divide, range } from '../../core/maths.ts';
import { crushBunkers } from './bunkers.ts';
import { pressureOf, waveOf } from './pressure.ts';
import { rowOf } from './ships.ts';
import type { InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { stretch } from './wave-list.ts';
import { Alien, DOWN, type Formation, type Invaders } from './world.ts';

export const rowsOf = ({ cells, columns }: Formation): number => cells.length / columns;

/** How many rows are in front of a cell. */
export const rankOf = (formation: Formation, cell: number): number =>
  rowsOf(formation) - 1 - divide(cell, formation.columns);

/** How far back a cell looks: in pairs of rows, as points go, or in rows from either side if a rival is on the far one. */
export function depthOf(formation: Formation, cell: number, tuning: Tuning): number {
  const rank = rankOf(formation, cell);
  return tuning.oneTeam ? rank >> 1 : Math.min(rank, rowsOf(formation) - 1 - rank);
}

export function colourAt({ formation, stage }: Invaders, cell: number, tuning: Tuning): number {
  const { columns } = formation;
  const row = stretch(waveOf(stage, tuning).colours, divide(cell, columns), rowsOf(formation));
  return stretch(row, cell % columns, columns);
}

export const countAliens = ({ cells }: Formation): number =>
  cells.reduce((count, alien) => count + (alien === Alien.none ? 0 : 1), 0);

export function alienBox({ x, y, columns }: Formation, cell: number, tuning: Tuning): Box {
  const { columnPitch, rowPitch, halfWidth, halfHeight } = tuning.formation;
  return { x: x + (cell % columns) * columnPitch, y: y + divide(cell, columns) * rowPitch, halfWidth, halfHeight };
}

/** The cell of a column's last living alien in this direction, or −1. */
export function frontOf({ cells, columns }: Formation, column: number, direction: number): number {
  let cell = direction === DOWN ? cells.length - columns + column : column;
  while (cells[cell] === Alien.none) cell -= direction * columns;
  return cell >= 0 && cell < cells.length ? cell : -1;
}

export const livingColumns = (formation: Formation): number[] =>
  range(formation.columns).filter((column) => frontOf(formation, column, DOWN) >= 0);

/** How far the alien in `cell` is from touching the row of the ships that lie in this direction. */
export function gapToShips(formation: Formation, cell: number, direction: number, tuning: Tuning): number {
  const { y, halfHeight } = alienBox(formation, cell, tuning);
  return (rowOf(-direction, tuning) - y) * direction - halfHeight - tuning.ship.halfHeight;
}

export function hasOverrun(formation: Formation, direction: number, tuning: Tuning): boolean {
  const { cells } = formation;
  let cell = direction === DOWN ? cells.length - 1 : 0;
  while (cells[cell] === Alien.none) cell -= direction;
  return cell >= 0 && cell < cells.length && gapToShips(formation, cell, direction, tuning) <= 0;
}

/** The least and greatest `formation.x`. */
export function marchLimits(formation: Formation, tuning: Tuning): [number, number] {
  const { margin, halfWidth, columnPitch, narrows } = tuning.formation;
  const columns = narrows ? livingColumns(formation) : range(formation.columns);
  return [
    margin + halfWidth - columns[0] * columnPitch,
    tuning.field.width - margin - halfWidth - columns[columns.length - 1] * columnPitch,
  ];
}

/** Ticks from one step to the next: the fewer the aliens, the fewer the ticks. */
export function stepTime(world: Invaders, tuning: Tuning): number {
  const { slowestStep, fastestStep, pace } = tuning.formation;
  const { formation } = world;
  const ticks = fastestStep + divide((slowestStep - fastestStep) * countAliens(formation), formation.cells.length);
  const percent = divide(pace * pressureOf(world, tuning), 100);
  return Math.max(1, Math.round((ticks * 100) / percent));
}

/** A step is either sideways or, at the edge, down with a turn, so that no edge costs two steps down. */
export const marchFormation: InvadersStage = (world, { tuning, emit }) => {
  const { formation } = world;
  if (world.tick < formation.stepAt || countAliens(formation) === 0) return;
  const [least, greatest] = marchLimits(formation, tuning);
  const next = formation.x + formation.heading * tuning.formation.stride;
  if (next >= least && next <= greatest) formation.x = next;
  else {
    formation.heading = -formation.heading;
    formation.y += tuning.formation.drop;
  }
  formation.stepAt = world.tick + stepTime(world, tuning);
  formation.beat = (formation.beat + 1) % 256;
  emit('march', formation.beat);
  if (formation.y + rowsOf(formation) * tuning.formation.rowPitch <= tuning.bunkers.top) return;
  formation.cells.forEach((alien, cell) => {
    if (alien !== Alien.none) crushBunkers(world.bunkers, alienBox(formation, cell, tuning), tuning);
  });
};
