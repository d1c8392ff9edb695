// Hooks for what a page has to wait for.
import { useEffect, useState } from 'preact/hooks';
import type { GameSummary } from '../../shared/protocol/api.ts';
import { api } from '../net/site.ts';
import { useListeners } from './listeners.ts';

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
