// How text is set. The atlas has the pixel face's ASCII, which is drawn a letter at a time. Any other text is a `Line`,
// which the browser sets whole, and so with its letters joined and in order.
import type { Size } from '../../shared/core/maths.ts';
import { canvasOf } from './art.ts';
import type { TextOptions } from './view.ts';

/** The side of a letter, in the face's own pixels. */
export const GLYPH = 8;
export const LETTERS = `${String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 33 + index))}×`;

const BEYOND_ATLAS = /[^ -~×]/;
/** The face has Latin-1, Latin Extended-A but for Ţ, Cyrillic and common punctuation. */
const BEYOND_FACE = /[^\s -šŤ-ſȚțЀ-џҐґ–—‘’‚“”„…]/;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
/** A name within a message, whose script does not turn the line round. */
const ISOLATED = /\u2068.*?\u2069/g;
/** Chinese and Arabic cannot be read at the pixel face's smallest size. */
const LEAST_SYSTEM_SIZE = 12;
const ENLARGED = 4;
const MAX_MEASURED = 500;

const pixelFont = (size: number): string => `${size}px "Press Start 2P"`; // not shown
const systemFont = (size: number): string => `bold ${size}px system-ui, sans-serif`;
/** One face for a whole line, as a word in two looks broken. */
const fontOf = (text: string, size: number): string => (BEYOND_FACE.test(text) ? systemFont : pixelFont)(size);

export const isInAtlas = (text: string): boolean => !BEYOND_ATLAS.test(text);

const measured = new Map<string, number>();
let ruler: CanvasRenderingContext2D | undefined;

/** The page's own alphabet comes with its language. A name's may come later, and then changes its width. */
export function loadFont(): Promise<unknown> {
  document.fonts.onloadingdone = () => measured.clear();
  return document.fonts.load(pixelFont(GLYPH));
}

/** The width of `text` at size 1. */
export function emsOf(text: string): number {
  if (isInAtlas(text)) return text.length;
  if (!measured.has(text)) {
    if (measured.size >= MAX_MEASURED) measured.clear();
    ruler ??= canvasOf(1, 1);
    ruler.font = fontOf(text, GLYPH * ENLARGED);
    measured.set(text, ruler.measureText(text).width / (GLYPH * ENLARGED));
  }
  return measured.get(text) as number;
}

/** The size at which `text` is drawn: `size`, or less if it would be wider than `maxWidth`. */
export function fittedSize(text: string, size: number, maxWidth: number): number {
  const wanted = size < LEAST_SYSTEM_SIZE && BEYOND_FACE.test(text) ? LEAST_SYSTEM_SIZE : size;
  const ems = emsOf(text);
  return wanted * ems > maxWidth ? Math.floor(maxWidth / ems) : wanted;
}

/** How much of the field `text` takes, for a plate behind it or a space to keep clear. */
export function measureText(text: string, { size = GLYPH, maxWidth = Infinity }: TextOptions = {}): Size {
  const height = fittedSize(text, size, maxWidth);
  return { width: height * emsOf(text), height };
}

export interface Line {
  text: string;
  size: number;
}

/** Paints `line` around (`x`, `y`) in the context's fill, `zoom` times as large, on a context with no transform. */
export function paintLine(context: CanvasRenderingContext2D, line: Line, x: number, y: number, zoom: number): void {
  const { text } = line;
  const size = line.size * zoom;
  context.font = fontOf(text, size);
  context.direction = RIGHT_TO_LEFT.test(text.replace(ISOLATED, '')) ? 'rtl' : 'ltr';
  context.textAlign = 'left';
  // The pixel face stands on the foot of its square. Other faces hang lower.
  const baseline = y + size * (BEYOND_FACE.test(text) ? 0.33 : 0.5);
  context.fillText(text, Math.round(x - (size * emsOf(text)) / 2), Math.round(baseline));
}

/**
 * Paints each of `LETTERS` at its place. It is drawn large and then sampled once for each of the face's pixels, which
 * leaves out any smoothing. No pixel is read back, as browsers that resist fingerprinting answer with noise.
 */
export function paintLetters(context: CanvasRenderingContext2D, places: readonly { x: number; y: number }[]): void {
  const size = GLYPH * ENLARGED;
  const large = canvasOf(size, size * 2 * LETTERS.length);
  large.font = pixelFont(size);
  const baseline = Math.round(large.measureText('E').actualBoundingBoxAscent / ENLARGED) * ENLARGED;
  for (const [index, letter] of [...LETTERS].entries()) large.fillText(letter, 0, index * 2 * size + baseline);
  context.imageSmoothingEnabled = false;
  for (const [index, { x, y }] of places.entries()) {
    context.drawImage(large.canvas, 0, index * 2 * size, size, size, x, y, GLYPH, GLYPH);
  }
}
