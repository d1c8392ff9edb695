// Pieces of what every game tells the page around its field.
import t from '#text/kit';
import { formatNumber } from '../../shared/text/locale.ts';
import type { Stat } from './view.ts';

/** Such as "2/8", or only "2" where there is no end. */
export const outOf = (count: number, total: number): string =>
  total === Infinity ? formatNumber(count) : t.outOf({ count: Math.min(count, total), total });

/** The first three counts that are not 0, by their labels. */
export const statsFrom = (counts: Record<string, number>): Stat[] =>
  Object.entries(counts)
    .filter(([, count]) => count > 0)
    .slice(0, 3)
    .map(([label, count]) => ({ label, value: formatNumber(count) }));
