import { type Point, range, type Size, wrap } from '../../core/maths.ts';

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

/** A square board. A cell is one number, counted row by row from the top left. */
export class Grid {
  readonly cells: readonly number[];
  /** In pixels. The board fills the field's height, and leaves a margin on either side. */
  readonly size: number;
  readonly cellSize: number;
  readonly margin: number;
  /** By cell: the field position of its middle. */
  readonly centres: readonly Point[];
  /** By 4 × cell + direction: the cell that a step came from. */
  readonly cameFrom: Int16Array;

  constructor(
    /** Cells along each side: an even number. */
    readonly side: number,
    field: Size,
  ) {
    this.cells = range(side * side);
    this.size = field.height;
    this.cellSize = this.size / side;
    this.margin = (field.width - this.size) / 2;
    this.centres = this.cells.map((cell) => this.pixelAt(this.columnOf(cell), this.rowOf(cell)));
    this.cameFrom = Int16Array.from(range(4 * side * side), (at) => this.neighbour(at >> 2, (at + 2) % 4, true));
  }

  /** Columns and rows off the board wrap round. */
  cellAt(x: number, y: number): number {
    return wrap(y, this.side) * this.side + wrap(x, this.side);
  }

  columnOf(cell: number): number {
    return cell % this.side;
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.side);
  }

  /** The next cell that way, or `NONE` beyond an edge that does not wrap. */
  neighbour(cell: number, direction: number, wraps: boolean): number {
    const { side } = this;
    const x = this.columnOf(cell) + STEPS[direction].x;
    const y = this.rowOf(cell) + STEPS[direction].y;
    if (x >= 0 && x < side && y >= 0 && y < side) return y * side + x;
    return wraps ? this.cellAt(x, y) : NONE;
  }

  /** In steps, with nothing in the way. */
  distance(a: number, b: number, wraps: boolean): number {
    const dx = Math.abs(this.columnOf(a) - this.columnOf(b));
    const dy = Math.abs(this.rowOf(a) - this.rowOf(b));
    return wraps ? Math.min(dx, this.side - dx) + Math.min(dy, this.side - dy) : dx + dy;
  }

  /** How many cells lie between this one and the nearest edge. */
  ringOf(cell: number): number {
    const x = this.columnOf(cell);
    const y = this.rowOf(cell);
    return Math.min(x, y, this.side - 1 - x, this.side - 1 - y);
  }

  /** Where a cell lands when the board is given this many quarter turns, clockwise. */
  rotated(cell: number, quarters: number): number {
    if (quarters === 0) return cell;
    return this.rotated(this.cellAt(this.side - 1 - this.rowOf(cell), this.columnOf(cell)), quarters - 1);
  }

  /** The field position of a column and row, which may be fractional. */
  pixelAt(x: number, y: number): Point {
    return { x: this.margin + (x + 0.5) * this.cellSize, y: (y + 0.5) * this.cellSize };
  }
}

const made = new Map<string, Grid>();

/** Matches share a grid, and with it the maps and routes that are worked out on it. */
export function gridOf(side: number, field: Size): Grid {
  const key = `${side} ${field.width} ${field.height}`;
  const grid = made.get(key) ?? new Grid(side, field);
  made.set(key, grid);
  return grid;
}
