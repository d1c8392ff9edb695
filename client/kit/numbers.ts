// Numbers on the field, in the reader's digits. Thousands are not grouped, as there is little space.
import t from '#text/kit';
import { numberFormat } from '../../shared/text/locale.ts';

const UNGROUPED = { useGrouping: false };

export const digits = (value: number): string => numberFormat(UNGROUPED).format(value);

/** Such as "+50". */
export const gain = (points: number): string => t.gain({ points });

/** Such as "×3". */
export const times = (factor: number): string => t.times({ factor });
