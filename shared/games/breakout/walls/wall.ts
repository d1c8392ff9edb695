// How our own walls are written: rows of the letters in bricks.ts, each with a mark from motion.ts if it moves.
import type { Level } from '../../../match/setup.ts';
import { CELLS, COLUMNS, cellsOf, countBricks } from '../bricks.ts';
import { MOTIONS } from '../motion.ts';

export interface Wall extends Level {
  /** Each row's place in MOTIONS, down to the last row that moves. */
  motions?: number[];
  /** Which boss it has, from 1. */
  boss?: number;
}

/** Room above a wall, for a ball that gets through. */
export const TOP_ROW = 2;
/** A boss is a square of cells. This is its top left one, and the length of its side. */
export const BOSS_CELL = TOP_ROW * COLUMNS + 5;
export const BOSS_SIZE = 4;

/** `marks` has a character for each row from the top of the field. One that is no mark leaves its row still. */
export function withMotions(level: Level, marks: string): Wall {
  const motions = [...marks.replace(/\.+$/, '')].map((mark) =>
    Math.max(
      0,
      MOTIONS.findIndex((motion) => motion.mark === mark),
    ),
  );
  return { ...level, motions };
}

export const ownLevel = (name: string, grid: string): Level => ({
  name,
  author: '2UP',
  bricks: countBricks(cellsOf(grid)),
  grid,
});

export function wall(name: string, picture: string, topRow = TOP_ROW): Wall {
  const rows = [...Array<string>(topRow).fill('.'.repeat(COLUMNS)), ...picture.trim().split(/\s+/)];
  const grid = rows
    .map((row) => row.slice(0, COLUMNS))
    .join('')
    .padEnd(2 * CELLS, '.');
  const marks = rows.map((row) => row[COLUMNS] ?? '.').join('');
  return withMotions(ownLevel(name, grid), marks);
}
