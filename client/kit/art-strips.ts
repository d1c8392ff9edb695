// Short ways to write pixel art.
import type { Art } from './view.ts';

const reversed = (row: string): string => [...row].reverse().join('');

/** Left to right. */
export const flipped = (art: Art): Art => art.replace(/\S+/g, reversed);

/** Completes a picture from its left half. */
const mirrored = (half: Art): Art => half.replace(/\S+/g, (row) => row + reversed(row));

/** Frames of the same size written side by side, with a space between. */
export function frames(strip: string): Art[] {
  const rows = strip
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  return rows[0].map((_, frame) => rows.map((row) => row[frame]).join('\n'));
}

export const symmetric = (strip: string): Art[] => frames(strip).map(mirrored);
