import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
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
    showToast('The link is selected. Copy it with Ctrl+C, or with a long press.');
  };
  const copy = (): unknown => navigator.clipboard.writeText(link).then(() => showToast('Link copied.'), byHand);
  const canShare = 'share' in navigator && matchMedia('(pointer: coarse)').matches;
  return (
    <div class="link-box">
      <input ref={box} readOnly value={link} aria-label={label} onClick={select} />
      <button
        type="button"
        onClick={canShare ? () => navigator.share({ url: link }).catch(() => {}) : navigator.clipboard ? copy : byHand}
      >
        {canShare ? 'Share' : navigator.clipboard ? 'Copy' : 'Select'}
      </button>
    </div>
  );
}
