// Turns compiled messages into functions. docs/text.md says how messages are written.

import format from 'icu-minify/format';
import type { Explained } from '../protocol/reasons.ts';
import { currentLocale, dateFormat, formatList, isolate, numberFormat, pluralRules } from './locale.ts';

type Compiled = Parameters<typeof format>[0];

/** Messages by key, in groups to any depth. */
export interface Messages {
  [key: string]: Compiled | Messages;
}

/** What a message with tags gives: its words, with whatever the tags' functions made of theirs. */
export type Rich<T> = string | T | (string | T)[];

/** Arguments that hold what a user typed. */
const NAME = /names?$/i;
/** How the names in bots.json begin, in its order. */
const BOTS = ['Rookie', 'Regular', 'Ace'];

const OPTIONS = {
  formatters: {
    getNumberFormat: (_: string, options?: Intl.NumberFormatOptions) => numberFormat(options),
    getDateTimeFormat: (_: string, options?: Intl.DateTimeFormatOptions) => dateFormat(options),
    getPluralRules: (_: string, options?: Intl.PluralRulesOptions) => pluralRules(options),
  },
};

/** A message's place in its English file. A reason goes by its name instead, as that is what the server sends. */
type Slot = number | string;

/** Another language's messages, by file. */
export type Translation = Partial<Record<string, Record<Slot, Compiled | null>>>;

let translation: Translation = {};

const hasReasons = (file: string): boolean => file.startsWith('reasons');

const isMessage = (entry: Compiled | Messages): entry is Compiled => typeof entry === 'string' || Array.isArray(entry);
const isText = (value: unknown): value is string => typeof value === 'string';

function argument([key, value]: [string, unknown]): [string, unknown] {
  const mark = NAME.test(key) ? (name: string) => isolate(nameFor(name)) : String;
  if (isText(value)) return [key, mark(value)];
  return [key, Array.isArray(value) && value.every(isText) ? formatList(value.map(mark)) : value];
}

type Values = Record<string, unknown>;

/** Lists and dates can change in place, and tags make new elements, so only numbers and words count. */
function areSame(values: Values, before: Values): boolean {
  for (const key in values) if (values[key] !== before[key] || Object(values[key]) === values[key]) return false;
  return true;
}

/** It remembers its last answer, as the field asks for the same one in every frame. */
function messageAt(file: string, slot: Slot, english: Compiled): (values?: object) => unknown {
  let last: { message: Compiled; locale: string; values: Values; words: unknown } | undefined;
  return (values = {}) => {
    const message = translation[file]?.[slot] ?? english;
    if (isText(message)) return message;
    const locale = currentLocale();
    if (last?.message !== message || last.locale !== locale || !areSame(values as Values, last.values)) {
      const words = format(message, '', Object.fromEntries(Object.entries(values).map(argument)) as never, OPTIONS);
      last = { message, locale, values: { ...values }, words };
    }
    return last.words;
  };
}

/** For the modules that scripts/text compiles, which give `T` a typed function for each message. */
export function catalogue<T>(file: string, english: Messages): T {
  let count = 0;
  const functionsOf = (group: Messages): object =>
    Object.fromEntries(
      Object.entries(group).map(([key, entry]) => [
        key,
        isMessage(entry) ? messageAt(file, hasReasons(file) ? key : count++, entry) : functionsOf(entry),
      ]),
    );
  return functionsOf(english) as T;
}

/** From now on messages are these. Any that is missing stays in English. */
export function translate(messages: Translation): void {
  translation = messages;
}

/**
 * What the server has said, in the reader's language. The English comes with each reason, so that no page downloads
 * them all, and none has to fetch one when its connection has failed.
 */
export function wordsFor({ reason, values, message }: Explained): string {
  const file = Object.keys(translation).find((each) => hasReasons(each) && translation[each]?.[reason]);
  return file ? (messageAt(file, reason, message)(values) as string) : message;
}

/** A bot's name in the reader's language, and any other as it is. State, replays and results hold only the English. */
export function nameFor(name: string): string {
  const [, kind, number] = /^(\w+) Bot (\d+)$/.exec(name) ?? [];
  return number ? (messageAt('bots', BOTS.indexOf(kind), name)({ number: Number(number) }) as string) : name;
}

/** Words for one case of a union. The type check fails if a case has no message, or lacks one of its arguments. */
export function say<Case extends { kind: string }>(
  messages: NoInfer<{ [Kind in Case['kind']]: (values: Case & { kind: Kind }) => string }>,
  which: Case,
): string {
  return messages[which.kind as Case['kind']](which);
}
