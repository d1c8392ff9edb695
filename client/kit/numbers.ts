// Numbers on the field, as the reader writes them. Thousands are not grouped, as there is little space.
import t from '#text/kit';
import { currentLocale, numberFormat } from '../../shared/text/locale.ts';

/** The field shows the same few in every frame. */
const written = new Map<string, string>();

export function digits(value: number): string {
  const key = `${currentLocale()} ${value}`;
  if (!written.has(key)) written.set(key, numberFormat({ useGrouping: false }).format(value));
  return written.get(key) as string;
}

/** Such as "+50". */
export const gain = (points: number): string => t.gain({ points });

/** Such as "×3". */
export const times = (factor: number): string => t.times({ factor });
