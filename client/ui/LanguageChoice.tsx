import type { JSX, TargetedEvent } from 'preact';
import languages from '#text/languages';
import t from '#text/ui';
import { chooseLanguage } from '../net/language.ts';
import { Remark } from './Name.tsx';
import shared from './shared.module.css';

/** The pseudo-language is only for `?lang`. */
const OFFERED = languages.filter(({ tag }) => tag !== 'en-XA');

/** A gamepad or a remote steps through the list, and each step would otherwise reload the page. */
const STEP_MS = 1500;
let timer: ReturnType<typeof setTimeout>;

function onChange({ currentTarget, isTrusted }: TargetedEvent<HTMLSelectElement>): void {
  clearTimeout(timer);
  timer = setTimeout(chooseLanguage, isTrusted ? 0 : STEP_MS, OFFERED[currentTarget.selectedIndex]);
}

/** Each language is listed by its own name for itself, and the globe is there for those who cannot read the label. */
export function LanguageChoice(): JSX.Element {
  const { lang } = document.documentElement;
  return (
    <label class={shared.wrappingRow}>
      <span aria-hidden="true">🌐</span>
      <select aria-label={t.language.label()} value={lang} translate={false} onChange={onChange}>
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
