import { translate } from '../../shared/text/catalogue.ts';
import { setLocale } from '../../shared/text/locale.ts';

/** English comes with the code that uses it. Any other language is one file. */
const LANGUAGES = new Map([['en-XA', () => import('#text/en-XA')]]);

/** Puts the page in the language that `?lang` names, or else in English. Call before anything is shown. */
export async function loadLanguage(): Promise<void> {
  const asked = new URLSearchParams(location.search).get('lang')?.toLowerCase();
  const [tag = 'en', load] = [...LANGUAGES].find(([each]) => each.toLowerCase() === asked) ?? [];
  if (load) translate((await load()).default);
  // English is written differently from place to place: 25 Dec, or Dec 25.
  setLocale(navigator.languages.find((each) => new RegExp(`^${tag}(-[A-Z]{2})?$`).test(each)) ?? tag);
  document.documentElement.lang = tag;
  document.documentElement.dir = 'ltr';
}
