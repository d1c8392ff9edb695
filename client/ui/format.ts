import { TICK_RATE } from '../../shared/core/units.ts';
import { type Game, latestRules } from '../../shared/match/game.ts';
import { dateFormat } from '../../shared/text/locale.ts';

export const SKILL_NAMES = ['Rookie', 'Regular', 'Ace'];

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number): string => `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;

/** As 3:07. */
export function duration(ticks: number): string {
  const seconds = Math.floor(ticks / TICK_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** As 25 Dec, in the reader's language. */
export const shortDate = (time: string, timeZone?: string): string =>
  dateFormat({ day: 'numeric', month: 'short', timeZone }).format(new Date(time));

export const dateAndTime = (iso: string): string =>
  dateFormat({ dateStyle: 'medium', timeStyle: 'short' }).format(new Date(iso));

/** As "Ann and Bo". The isolates keep a right-to-left name from reordering the sentence. */
export const namesOf = (people: readonly { name: string }[]): string =>
  new Intl.ListFormat('en').format(people.map(({ name }) => `\u2068${name}\u2069`));

/** A label for earlier rules, as they play otherwise than the game's help says. The latest have none. */
export const rulesLabels = (game: Game, rules: number): string[] =>
  rules === latestRules(game) ? [] : [`Rules ${rules}`];

/** Such as "Snake · Versus". */
export const matchTitle = (game: Game, mode: string, rules: number): string =>
  [game.title, mode, ...rulesLabels(game, rules)].join(' · ');
