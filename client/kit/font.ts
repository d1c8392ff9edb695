import '@fontsource/press-start-2p/latin-400.css';
import { canvasOf } from './art.ts';
import type { Art } from './view.ts';

const GLYPH = 8;
/** Drawn large and sampled in the middle of each of the face's pixels, which leaves out any smoothing. */
const ENLARGED = 4;
const FONT = `${GLYPH * ENLARGED}px "Press Start 2P"`;

/** The pixel face as art, by letter, so that text is drawn like any sprite. */
export async function loadGlyphs(): Promise<Record<string, Art>> {
  await document.fonts.load(FONT);
  const letters = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index)).concat('×');
  const size = GLYPH * ENLARGED;
  const context = canvasOf(size, size * 2 * letters.length);
  context.font = FONT;
  const { actualBoundingBoxAscent: capital } = context.measureText('E');
  letters.forEach((letter, index) => {
    context.fillText(letter, 0, index * 2 * size + Math.round(capital / ENLARGED) * ENLARGED);
  });
  const { data } = context.getImageData(0, 0, size, context.canvas.height);
  const inked = (x: number, y: number): boolean => data[((y * ENLARGED + 2) * size + x * ENLARGED + 2) * 4 + 3] > 127;
  const cells = [...Array(GLYPH).keys()];
  const artOf = (index: number): Art =>
    cells.map((y) => cells.map((x) => (inked(x, index * 2 * GLYPH + y) ? '2' : '.')).join('')).join('\n');
  return Object.fromEntries(letters.map((letter, index) => [letter, artOf(index)]));
}
