import { rowsOf } from '../../kit/art.ts';
import type { Art } from '../../kit/view.ts';

/** What an ink becomes on the underside, which is lit less. */
const SHADED: Record<string, string> = { 1: '2', 2: '3', 3: '4' };

/** Art from its top half, whose last row is the middle one. */
export function mirrored(top: Art): Art {
  const rows = rowsOf(top);
  const bottom = rows.slice(0, -1).map((row) => row.replace(/[123]/g, (ink) => SHADED[ink]));
  return [...rows, ...bottom.reverse()].join('\n');
}

/** Two frames of the same, in which the lamps `*` and `+` blink in turn between the inks `lit` and `dim`. */
export const blinking = (top: Art, lit: string, dim: string): Art[] => [
  mirrored(top.replaceAll('*', lit).replaceAll('+', dim)),
  mirrored(top.replaceAll('*', dim).replaceAll('+', lit)),
];
