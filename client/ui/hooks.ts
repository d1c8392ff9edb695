import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameSummary } from '../../shared/protocol/api.ts';
import { isTyping, letterOf } from '../controls/keyboard.ts';
import { ARCADE_NAME, api } from '../net/site.ts';
import { noteBlocked } from '../storage/blocked.ts';
import { showToast } from './Toast.tsx';

export interface Loaded<T> {
  value?: T;
  error?: Error;
}

/** The outcome of `load`, which runs again whenever one of `inputs` changes. Empty while it runs. */
export function useLoaded<T>(load: () => Promise<T> | undefined, inputs: unknown[]): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { inputs: unknown[] }>();
  useEffect(() => {
    let wanted = true;
    load()?.then(
      (value) => wanted && setState({ value, inputs }),
      (error: Error) => wanted && setState({ error, inputs }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return state?.inputs.every((input, index) => input === inputs[index]) ? state : {};
}

/** `work` as a click handler, and whether it is running. While its promise is pending clicks are ignored, and a failure is shown. */
export function useAction<A extends unknown[]>(work?: (...given: A) => unknown): [(...given: A) => void, boolean] {
  const [busy, setBusy] = useState(false);
  // A double click can come before the next render.
  const running = useRef(false);
  const setRunning = (now: boolean): void => {
    running.current = now;
    setBusy(now);
  };
  const run = (...given: A): void => {
    const outcome = running.current || work?.(...given);
    if (!(outcome instanceof Promise)) return;
    setRunning(true);
    void outcome.catch(showToast).finally(() => setRunning(false));
  };
  return [run, busy];
}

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

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${ARCADE_NAME}` : ARCADE_NAME;
  }, [title]);
}

/** Keeps the screen on while `wanted`, where the browser can. */
export function useWakeLock(wanted: boolean): void {
  useListeners(
    (signal) => {
      if (!wanted) return;
      let lock: WakeLockSentinel | undefined;
      const isHeld = (): boolean => lock?.released === false;
      const hold = async (event?: Event): Promise<void> => {
        if (document.hidden || isHeld()) return;
        const isGesture = event?.type === 'pointerup';
        const granted = await navigator.wakeLock
          ?.request('screen')
          .catch(() => void (isGesture && noteBlocked('wakeLock')));
        if (signal.aborted || isHeld()) void granted?.release();
        else lock = granted;
      };
      // Safari grants the lock only during a gesture, and every browser takes it back from a hidden page.
      for (const name of ['visibilitychange', 'pointerup', 'keydown'])
        document.addEventListener(name, hold, { signal });
      signal.addEventListener('abort', () => lock?.release());
      void hold();
    },
    [wanted],
  );
}

let catalogue: Promise<GameSummary[]> | undefined;

export function useCatalogue(): Loaded<GameSummary[]> {
  return useLoaded(() => {
    catalogue ??= api<GameSummary[]>('api/games');
    catalogue.catch(() => {
      catalogue = undefined;
    });
    return catalogue;
  }, []);
}
