import { useState } from 'preact/hooks';
import type { Loaded } from './hooks.ts';
import { useListeners } from './hooks.ts';

interface Timing {
  /** Before the first request, so that typing asks only once. */
  afterMs?: number;
  /** Asks again this often, while the tab is shown. */
  everyMs?: number;
}

/** Like `useLoaded`, for a list that changes: the last value stays until the next comes. `reload` asks at once. */
export function useFetched<T>(
  load: (signal: AbortSignal) => Promise<T> | undefined,
  inputs: unknown[],
  { afterMs = 0, everyMs }: Timing = {},
): Loaded<T> & { reload(): void } {
  const [state, setState] = useState<Loaded<T>>({});
  const [reloads, setReloads] = useState(0);
  useListeners(
    (signal) => {
      const ask = (): unknown =>
        load(signal)?.then(
          (value) => signal.aborted || setState({ value }),
          (error: Error) => signal.aborted || setState(({ value }) => ({ value, error })),
        );
      const timers = [setTimeout(ask, afterMs), everyMs && setInterval(() => document.hidden || ask(), everyMs)];
      signal.addEventListener('abort', () => timers.forEach(clearTimeout));
    },
    [...inputs, reloads],
  );
  return { ...state, reload: () => setReloads((count) => count + 1) };
}
