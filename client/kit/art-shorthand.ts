// Short ways to write pixel art: as a half, as a strip of frames, or as a function of each pixel's place.

import { scramble } from '../../shared/core/random.ts';
import { picture } from './art.ts';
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

interface Pixel {
  column: number;
  row: number;
  /** From −1 to 1, and how far that is from the middle. */
  x: number;
  y: number;
  radius: number;
  /** From 0 to 1, and the same every time. */
  noise: number;
}

export const generated = (width: number, height: number, ink: (pixel: Pixel) => string): Art =>
  picture(width, height, (column, row) => {
    const [x, y] = [(2 * column + 1) / width - 1, (2 * row + 1) / height - 1];
    return ink({ column, row, x, y, radius: Math.hypot(x, y), noise: scramble(1 + row * width + column) / 2 ** 32 });
  });

/** Round art, `size` across. */
export const disc = (size: number, ink: (pixel: Pixel) => string): Art =>
  generated(size, size, (pixel) => (pixel.radius > 1 ? '.' : ink(pixel)));

/** One of `inks`, by a share from 0 to 1. */
export const inkAt = (inks: string, share: number): string =>
  inks[Math.max(0, Math.min(inks.length - 1, Math.floor(share * inks.length)))];
