import { translate } from '../../shared/text/catalogue.ts';
import { setLocale } from '../../shared/text/locale.ts';

/** English comes with the code that uses it. Any other language is one file. */
const LANGUAGES = new Map([['en-XA', () => import('#text/en-XA')]]);

/** Puts the page in the language that `?lang` names, or else in English. Call before anything is shown. */
export async function loadLanguage(): Promise<void> {
  const asked = new URLSearchParams(location.search).get('lang')?.toLowerCase();
  const [tag = 'en', load] = [...LANGUAGES].find(([each]) => each.toLowerCase() === asked) ?? [];
  if (load) {
    // This declares the pixel face's other alphabets. Only those that the language uses are fetched.
    const [messages] = await Promise.all([load(), import('@fontsource/press-start-2p/index.css')]);
    translate(messages.default);
    // Now, as the field measures and keeps its text, and would not see a font that came later.
    await Promise.allSettled([document.fonts.load('1em "Press Start 2P"', JSON.stringify(messages.default))]); // not shown
  }
  // English is written differently from place to place: 25 Dec, or Dec 25.
  setLocale(navigator.languages.find((each) => new RegExp(`^${tag}(-[A-Z]{2})?$`).test(each)) ?? tag);
  document.documentElement.lang = tag;
  document.documentElement.dir = 'ltr';
}
