import type { Point } from '../../core/collision.ts';
import { wrap } from '../../core/maths.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../core/units.ts';

/** Cells along each side. A cell is one number, counted row by row from the top left. */
export const SIDE = 30;
export const CELLS = SIDE * SIDE;

/** The board fills the field's height, and leaves a margin on either side. In pixels. */
export const CELL_SIZE = FIELD_HEIGHT / SIDE;
export const MARGIN = (FIELD_WIDTH - FIELD_HEIGHT) / 2;

/** No cell, no direction or no player. */
export const NONE = -1;

/** Directions go clockwise, and index `STEPS`. */
export const Direction = { right: 0, down: 1, left: 2, up: 3 } as const;
export const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const isHorizontal = (direction: number): boolean => direction % 2 === 0;

/** Columns and rows off the board wrap round. */
export const cellAt = (x: number, y: number): number => wrap(y, SIDE) * SIDE + wrap(x, SIDE);
export const columnOf = (cell: number): number => cell % SIDE;
export const rowOf = (cell: number): number => Math.floor(cell / SIDE);

/** The next cell that way, or `NONE` beyond an edge that does not wrap. */
export function neighbour(cell: number, direction: number, wraps: boolean): number {
  const x = columnOf(cell) + STEPS[direction].x;
  const y = rowOf(cell) + STEPS[direction].y;
  if (x >= 0 && x < SIDE && y >= 0 && y < SIDE) return y * SIDE + x;
  return wraps ? cellAt(x, y) : NONE;
}

/** In steps, with nothing in the way. */
export function distance(a: number, b: number, wraps: boolean): number {
  const dx = Math.abs(columnOf(a) - columnOf(b));
  const dy = Math.abs(rowOf(a) - rowOf(b));
  return wraps ? Math.min(dx, SIDE - dx) + Math.min(dy, SIDE - dy) : dx + dy;
}

/** How many cells lie between this one and the nearest edge. */
export function ringOf(cell: number): number {
  const x = columnOf(cell);
  const y = rowOf(cell);
  return Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
}

/** Where a cell lands when the board is given this many quarter turns, clockwise. */
export const rotated = (cell: number, quarters: number): number =>
  quarters === 0 ? cell : rotated(cellAt(SIDE - 1 - rowOf(cell), columnOf(cell)), quarters - 1);

/** The field position of a column and row, which may be fractional. */
export const pixelAt = (x: number, y: number): Point => ({
  x: MARGIN + (x + 0.5) * CELL_SIZE,
  y: (y + 0.5) * CELL_SIZE,
});

export const centreOf = (cell: number): Point => pixelAt(columnOf(cell), rowOf(cell));
