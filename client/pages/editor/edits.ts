// Changes to one wall. Each returns a new level, in the form that reading a file gives.
import { range } from '../../../shared/core/maths.ts';
import { CELLS, COLUMNS } from '../../../shared/games/breakout/bricks.ts';
import { levelOf } from '../../../shared/games/breakout/levels/format.ts';
import { neighboursOf } from '../../../shared/games/breakout/levels/reach.ts';
import type { Level } from '../../../shared/match/setup.ts';

export const NOTHING = '.';

/** A letter of the level format, for one of its two layers. */
export interface Paint {
  layer: 'bricks' | 'bonuses';
  letter: string;
}

export const ERASER: Paint = { layer: 'bricks', letter: NOTHING };

export const emptyWall = (author = ''): Level => levelOf({ name: '', author, bricks: '', bonuses: '' });

export const brickAt = ({ grid }: Level, cell: number): string => grid[cell];
export const bonusAt = ({ grid }: Level, cell: number): string => grid[CELLS + cell];

/** The cell opposite, left to right. */
export const mirrorOf = (cell: number): number => cell + COLUMNS - 1 - 2 * (cell % COLUMNS);

/** A capsule needs a brick that can break, so elsewhere it is dropped. */
export function painted(level: Level, cells: readonly number[], { layer, letter }: Paint): Level {
  const layers = { bricks: [...level.grid.slice(0, CELLS)], bonuses: [...level.grid.slice(CELLS)] };
  for (const cell of cells) layers[layer][cell] = letter;
  return levelOf({ ...level, bricks: layers.bricks.join(''), bonuses: layers.bonuses.join('') });
}

/** `start` and all the cells with the same brick that are joined to it. */
export function regionAt(level: Level, start: number): number[] {
  const region = new Set([start]);
  for (const cell of region) {
    for (const next of neighboursOf(cell)) if (brickAt(level, next) === brickAt(level, start)) region.add(next);
  }
  return [...region];
}

/** The cells on a straight line, so that a quick drag leaves no gaps. */
export function cellsBetween(from: number, to: number): number[] {
  const across = (to % COLUMNS) - (from % COLUMNS);
  const down = Math.floor(to / COLUMNS) - Math.floor(from / COLUMNS);
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return range(steps + 1).map(
    (step) => from + Math.round((across * step) / steps) + COLUMNS * Math.round((down * step) / steps),
  );
}
