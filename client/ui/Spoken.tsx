import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Unseen } from './Layout.tsx';
import { useLatest } from './listeners.ts';

/** A screen reader passes over a live region that arrives with its text. */
const SETTLE_MS = 400;

/** Has a screen reader say `text` when it appears or changes, but at most once in `gapMs`. */
export function Spoken({ text, gapMs = 0 }: { text: string; gapMs?: number }): JSX.Element {
  const [said, setSaid] = useState('');
  const latest = useLatest(text);
  const quietUntil = useRef(0);
  const isNews = text !== said;
  useEffect(() => {
    if (!isNews) return;
    const speak = (): void => {
      quietUntil.current = performance.now() + gapMs;
      setSaid(latest.current);
    };
    const timer = setTimeout(speak, Math.max(SETTLE_MS, quietUntil.current - performance.now()));
    return () => clearTimeout(timer);
  }, [isNews, said]);
  return <Unseen aria-live="polite">{said}</Unseen>;
}
