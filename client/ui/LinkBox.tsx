import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import t from '#text/ui';
import { Button } from './Button.tsx';
import s from './forms.module.css';
import { share, wayToShare } from './share.ts';
import { showToast } from './Toast.tsx';

/** A link to pass on. */
export function LinkBox({ link, label }: { link: string; label: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const select = (): void => {
    box.current?.focus();
    box.current?.setSelectionRange(0, link.length);
  };
  const byHand = (): void => {
    select();
    showToast(t.link.selected());
  };
  return (
    <div class={s.row}>
      <input ref={box} dir="ltr" readOnly value={link} aria-label={label} onClick={select} />
      <Button onClick={() => void share({ url: link }, t.link.copied(), byHand)}>{t.link[wayToShare()]()}</Button>
    </div>
  );
}
