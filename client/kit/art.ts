import { range } from '../../shared/core/maths.ts';
import { type Colour, INKS, PALETTE } from './palette.ts';
import type { Art } from './view.ts';

/** How far shades 1 to 4 lean to white (positive) or to black. */
const SHADES = [0.55, 0, -0.35, -0.62];

export const rowsOf = (art: Art): string[] => art.trim().split(/\s+/);

/** Art from a function of each pixel's column and row. */
export function picture(width: number, height: number, ink: (x: number, y: number) => string): Art {
  const row = (y: number): string => range(width).reduce((text, x) => text + ink(x, y), '');
  return range(height).map(row).join('\n');
}

export function sizeOf(art: Art): { width: number; height: number } {
  const rows = rowsOf(art);
  return { width: Math.max(...rows.map((row) => row.length)), height: rows.length };
}

function shade(colour: Colour, lean: number): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(PALETTE[colour].slice(at, at + 2), 16));
  return `rgb(${channels.map((value) => Math.round(value + (lean > 0 ? 255 - value : value) * lean))})`;
}

/** The CSS colour of each letter of art drawn in `colour`, or all white for a flash. */
export function inksFor(colour: Colour | 'flash'): Record<string, string> {
  const letters = Object.entries(INKS).map(([letter, ink]) => [letter, PALETTE[colour === 'flash' ? 'white' : ink]]);
  const shades = SHADES.map((lean, index) => [index + 1, colour === 'flash' ? PALETTE.white : shade(colour, lean)]);
  return Object.fromEntries([...letters, ...shades]);
}

export const inkOf = (inks: Record<string, string>, letter: string): string => inks[letter] ?? PALETTE.white;

export function paint(
  context: CanvasRenderingContext2D,
  art: Art,
  inks: Record<string, string>,
  left = 0,
  top = 0,
): void {
  rowsOf(art).forEach((row, y) => {
    for (const { 0: run, index } of row.matchAll(/([^.])\1*/g)) {
      context.fillStyle = inkOf(inks, run[0]);
      context.fillRect(left + index, top + y, run.length, 1);
    }
  });
}

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas');
  return context;
}
