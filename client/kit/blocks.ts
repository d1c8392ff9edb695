import { rowsOf } from './art.ts';
import type { Art } from './view.ts';

/** A plain canvas fills about six rectangles in the time that it takes to copy one picture. */
const MAX_BLOCKS = 4;

/** A rectangle of one ink, in pixels of art. */
export interface Block {
  ink: string;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Rectangles that make up `art` exactly, if a few will do. They may overlap. */
export function blocksOf(art: Art): Block[] | undefined {
  const rows = rowsOf(art);
  const blocks = new Map<string, Block>();
  for (const [y, row] of rows.entries()) {
    for (const { 0: run, index: left } of row.matchAll(/([^.])\1*/g)) {
      let [top, bottom] = [y, y + 1];
      while (rows[top - 1]?.startsWith(run, left)) top--;
      while (rows[bottom]?.startsWith(run, left)) bottom++;
      blocks.set(`${run} ${left} ${top}`, { ink: run[0], left, top, right: left + run.length, bottom });
      if (blocks.size > MAX_BLOCKS) return undefined;
    }
  }
  return [...blocks.values()];
}
