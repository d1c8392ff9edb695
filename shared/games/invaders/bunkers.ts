// A bunker is a grid of small blocks. A block is numbered by its column of `world.bunkers` and then its row.
import { type Box, overlaps } from '../../core/collision.ts';
import { divide, range } from '../../core/maths.ts';
import type { Tuning } from './tuning.ts';

export const freshBunkers = ({ bunkers }: Tuning): number[] => range(bunkers.count).flatMap(() => bunkers.shape);

function columnX(column: number, { field, bunkers: { count, shape, cell } }: Tuning): number {
  const middle = divide(field.width * (divide(column, shape.length) + 1), count + 1);
  return middle + ((column % shape.length) - (shape.length - 1) / 2) * cell;
}

export function blockBox(column: number, row: number, tuning: Tuning): Box {
  const { cell, top } = tuning.bunkers;
  return { x: columnX(column, tuning), y: top + row * cell + cell / 2, halfWidth: cell / 2, halfHeight: cell / 2 };
}

/** The standing blocks that `box` overlaps. */
export function blocksIn(bunkers: readonly number[], box: Box, tuning: Tuning): number[] {
  const { top, rows, cell } = tuning.bunkers;
  const blocks: number[] = [];
  if (box.y + box.halfHeight <= top || box.y - box.halfHeight >= top + rows * cell) return blocks;
  for (let column = 0; column < bunkers.length; column++) {
    const mask = bunkers[column];
    if (mask === 0 || Math.abs(columnX(column, tuning) - box.x) >= box.halfWidth + cell / 2) continue;
    for (let row = 0; row < rows; row++) {
      if (mask & (1 << row) && overlaps(box, blockBox(column, row, tuning))) blocks.push(column * rows + row);
    }
  }
  return blocks;
}

export function crushBunkers(bunkers: number[], box: Box, tuning: Tuning): void {
  const { rows } = tuning.bunkers;
  for (const block of blocksIn(bunkers, box, tuning)) bunkers[divide(block, rows)] &= ~(1 << (block % rows));
}

/** What a missile takes out of a bunker: whatever it touches, and one block deeper. */
export function craterOf(missile: Box, direction: number, { bunkers }: Tuning): Box {
  const half = bunkers.cell / 2;
  return { ...missile, y: missile.y + direction * half, halfHeight: missile.halfHeight + half };
}
