// The page's language. The server names one in `<html lang>`, from `?lang` or from what the browser asks for.
import PARTS from '#text/language-parts';
import { type Translation, translate } from '../../shared/text/catalogue.ts';
import { setLocale } from '../../shared/text/locale.ts';
import { browserStore } from '../storage/store.ts';

const root = document.documentElement;
const loaded: Translation = {};

/** Every page has `main`. `files` says what is wrong with a file or a request. */
export type Words = 'main' | 'room' | 'party' | 'admin' | 'editor' | 'scores' | 'replay' | 'files';

/** Fetches a part of the page's language. English needs none. */
export async function loadWords(part: Words): Promise<void> {
  const words = await PARTS[`${root.lang}.${part}`]?.();
  if (!words) return;
  translate(Object.assign(loaded, words.default));
  // This declares the pixel face's other alphabets. Only those that the language uses are fetched.
  await import('./alphabets.css');
  // Now, as the field measures and keeps its text, and would not see a font that came later.
  await Promise.allSettled([document.fonts.load('1em "Press Start 2P"', JSON.stringify(words.default))]); // not shown
}

/** Call before anything is shown. */
export async function loadLanguage(): Promise<void> {
  const chosen = browserStore.read('language', { tag: root.lang, direction: root.dir });
  if (!new URLSearchParams(location.search).has('lang'))
    Object.assign(root, { lang: chosen.tag, dir: chosen.direction });
  // The page works in English if its own language does not come.
  await loadWords('main').catch(() => Object.assign(root, { lang: 'en', dir: 'ltr' }));
  // A language is written differently from place to place: 25 Dec, or Dec 25.
  setLocale(navigator.languages.find((each) => new RegExp(`^${root.lang}(-[A-Z]{2})?$`).test(each)) ?? root.lang);
}

/** Reloads in another language. A big screen keeps its own in its address, so the browser's other tabs do not follow. */
export function chooseLanguage({ tag, direction }: { tag: string; direction: string }): void {
  const address = new URL(location.href);
  if (root.dataset.bigScreen === undefined && browserStore.write('language', { tag, direction }))
    address.searchParams.delete('lang');
  else address.searchParams.set('lang', tag);
  history.replaceState(history.state, '', address);
  location.reload();
}
