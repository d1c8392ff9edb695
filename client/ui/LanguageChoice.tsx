import type { JSX } from 'preact';
import languages from '#text/languages';
import t from '#text/ui';
import { chooseLanguage } from '../net/language.ts';
import { Remark } from './Marks.tsx';
import shared from './shared.module.css';

/** The pseudo-language is only for `?lang`. */
const OFFERED = languages.filter(({ tag }) => tag !== 'en-XA');

/** Each language is listed by its own name for itself, and the globe is there for those who cannot read the label. */
export function LanguageChoice(): JSX.Element {
  const { lang } = document.documentElement;
  return (
    <label class={shared.wrappingRow}>
      <span aria-hidden="true">🌐</span>
      <select
        aria-label={t.language.label()}
        value={lang}
        translate={false}
        onChange={(event) => chooseLanguage(OFFERED[event.currentTarget.selectedIndex])}
      >
        {OFFERED.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      {lang !== 'en' && <Remark>{t.language.byModel()}</Remark>}
    </label>
  );
}
