// Listeners and timers that last as long as a component.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isTyping, letterOf } from '../controls/keyboard.ts';

/** An effect whose listeners go with the signal that it is given. It runs with the render, so that it misses no key. */
export function useListeners(listen: (signal: AbortSignal) => void, inputs: unknown[]): void {
  useLayoutEffect(() => {
    const stop = new AbortController();
    listen(stop.signal);
    return () => stop.abort();
  }, inputs);
}

/** Always the value from the latest render, for listeners that outlive it. */
export function useLatest<T>(value: T): { current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** One-key shortcuts, by lower-case key. They keep out of text boxes, and out of dialogs unless `overDialogs`. */
export function useShortcuts(
  keys: Record<string, (() => void) | false | undefined>,
  { overDialogs = false } = {},
): void {
  const latest = useLatest(keys);
  useListeners((signal) => {
    const onKey = (event: KeyboardEvent): void => {
      const action = latest.current[letterOf(event)];
      const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
      // The focus leaves a dialog when the button that had it goes away.
      if (!overDialogs && document.querySelector('dialog[open]')) return;
      // A key that the game took, such as AZERTY's Q, is not also a shortcut.
      if (!action || isTyping(event) || event.defaultPrevented || pressesButton) return;
      event.preventDefault();
      if (!event.repeat || !/^\p{L}$|^Escape$|^ $/u.test(event.key)) action();
    };
    addEventListener('keydown', onKey, { signal });
  }, []);
}

/** Calls the latest `work` every `ms`, for as long as the component lives and `ms` is not false. */
export function useInterval(work: () => unknown, ms: number | false): void {
  const latest = useLatest(work);
  useEffect(() => {
    const timer = ms ? setInterval(() => latest.current(), ms) : undefined;
    return () => clearInterval(timer);
  }, [ms]);
}

/** Whether `condition` has held for `ms`. */
export function useAfter(ms: number, condition = true): boolean {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const timer = condition ? setTimeout(setPassed, ms, true) : undefined;
    return () => {
      clearTimeout(timer);
      setPassed(false);
    };
  }, [condition]);
  return condition && passed;
}
