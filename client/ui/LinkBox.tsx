import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import t from '#text/ui';
import { Button } from './Button.tsx';
import s from './forms.module.css';
import { showToast } from './Toast.tsx';

/** A link to pass on. Plain HTTP has no clipboard API, and "copied" is said only when it is true. */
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
  const copy = (): unknown => navigator.clipboard.writeText(link).then(() => showToast(t.link.copied()), byHand);
  const canShare = 'share' in navigator && matchMedia('(pointer: coarse)').matches;
  return (
    <div class={s.row}>
      <input ref={box} readOnly value={link} aria-label={label} onClick={select} />
      <Button
        onClick={canShare ? () => navigator.share({ url: link }).catch(() => {}) : navigator.clipboard ? copy : byHand}
      >
        {canShare ? t.link.share() : navigator.clipboard ? t.link.copy() : t.link.select()}
      </Button>
    </div>
  );
}
