import type { JSX } from 'preact';
import t from '#text/ui';
import { announcement } from '../net/announcement.ts';
import s from './Announcement.module.css';
import { IconButton } from './Button.tsx';
import { useListeners } from './listeners.ts';

/** Nobody is at a big screen to dismiss it. */
const SHOWN_MS = 30_000;

const dismiss = (): void => {
  announcement.value = undefined;
};

/** A notice to everyone. It keeps clear of the field and the focus, and waits for a hidden tab to be looked at. */
export function Announcement(): JSX.Element {
  const shown = announcement.value;
  useListeners(
    (signal) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const restart = (): void => {
        clearTimeout(timer);
        if (shown && !document.hidden) timer = setTimeout(dismiss, SHOWN_MS);
      };
      document.addEventListener('visibilitychange', restart, { signal });
      signal.addEventListener('abort', () => clearTimeout(timer));
      restart();
    },
    [shown],
  );
  return (
    <div aria-live="assertive">
      {shown && (
        <section class={s.announcement} aria-label={t.announcement.label()}>
          <p dir="auto">{shown.text}</p>
          <IconButton icon="close" label={t.announcement.dismiss()} onClick={dismiss} />
        </section>
      )}
    </div>
  );
}
