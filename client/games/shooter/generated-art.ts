// Pixel art from a function of each pixel's place.

import { scramble } from '../../../shared/core/random.ts';
import { picture } from '../../kit/art.ts';
import type { Art } from '../../kit/view.ts';

/** `ink` is given each pixel's place, from −1 to 1, and a steady noise, from 0 to 1. */
export function generated(width: number, height: number, ink: (x: number, y: number, noise: number) => string): Art {
  const pixel = (column: number, row: number): string =>
    ink((2 * column + 1) / width - 1, (2 * row + 1) / height - 1, scramble(1 + row * width + column) / 2 ** 32);
  return picture(width, height, pixel);
}

/** Round art, `size` across. */
export const disc = (size: number, ink: (radius: number, noise: number, x: number, y: number) => string): Art =>
  generated(size, size, (x, y, noise) => {
    const radius = Math.hypot(x, y);
    return radius > 1 ? '.' : ink(radius, noise, x, y);
  });

/** One of `inks`, by a share from 0 to 1. */
export const inkAt = (inks: string, share: number): string =>
  inks[Math.max(0, Math.min(inks.length - 1, Math.floor(share * inks.length)))];
