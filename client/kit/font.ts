import { canvasOf } from './art.ts';

/** The side of a letter, in the face's own pixels. */
export const GLYPH = 8;
export const LETTERS = `${String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 33 + index))}×`;

const ENLARGED = 4;
const FONT = `${GLYPH * ENLARGED}px "Press Start 2P"`;

export const loadFont = (): Promise<unknown> => document.fonts.load(FONT);

/**
 * Paints each of `LETTERS` at its place. It is drawn large and then sampled once for each of the face's pixels, which
 * leaves out any smoothing. No pixel is read back, as browsers that resist fingerprinting answer with noise.
 */
export function paintLetters(context: CanvasRenderingContext2D, places: readonly { x: number; y: number }[]): void {
  const size = GLYPH * ENLARGED;
  const large = canvasOf(size, size * 2 * LETTERS.length);
  large.font = FONT;
  const baseline = Math.round(large.measureText('E').actualBoundingBoxAscent / ENLARGED) * ENLARGED;
  for (const [index, letter] of [...LETTERS].entries()) large.fillText(letter, 0, index * 2 * size + baseline);
  context.imageSmoothingEnabled = false;
  for (const [index, { x, y }] of places.entries()) {
    context.drawImage(large.canvas, 0, index * 2 * size, size, size, x, y, GLYPH, GLYPH);
  }
}
