import { TICK_RATE } from '../../shared/core/units.ts';
import { dateFormat } from '../../shared/text/locale.ts';

/** As 3:07. */
export function duration(ticks: number): string {
  const seconds = Math.floor(ticks / TICK_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** As 25 Dec, in the reader's language, and with the year if that is not this one. */
export function shortDate(time: string, timeZone?: string): string {
  const date = new Date(time);
  const year = date.getUTCFullYear() === new Date().getUTCFullYear() ? undefined : 'numeric';
  return dateFormat({ day: 'numeric', month: 'short', year, timeZone }).format(date);
}

export const dateAndTime = (iso: string): string =>
  dateFormat({ dateStyle: 'medium', timeStyle: 'short' }).format(new Date(iso));
