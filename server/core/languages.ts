// The few words that the server writes for players: link previews, and the names that it makes up.
import languages from '#text/languages';
import words from '#text/server-words';
import { translate } from '../../shared/text/catalogue.ts';
import { setLocale } from '../../shared/text/locale.ts';

export type Language = (typeof languages)[number];

export const LANGUAGE_TAGS = languages.map(({ tag }) => tag);

/** Ours for a tag as people write it, such as `pt_br` or `zh-CN`: the same, or else another of the same language. */
export function languageFor(wanted: string): Language | undefined {
  const parts = wanted.trim().toLowerCase().split(/[-_.]/);
  const same = languages.find(({ tag }) => tag.toLowerCase() === parts.join('-'));
  return same ?? languages.find(({ tag }) => tag.split('-')[0] === parts[0]);
}

let arcadeLanguage = languages[0];

export function setArcadeLanguage(language: Language): void {
  arcadeLanguage = language;
}

/** The first that we have, or else the arcade's. */
export const firstLanguageOf = (wanted: readonly string[]): Language =>
  wanted.map(languageFor).find(Boolean) ?? arcadeLanguage;

/** Calls `write` with the catalogue in a language, by default the arcade's. It is English otherwise, as the API is. */
export function inLanguage<T>(write: () => T, { tag }: Language = arcadeLanguage): T {
  translate(words[tag] ?? {});
  setLocale(tag);
  try {
    return write();
  } finally {
    translate({});
    setLocale('en');
  }
}
