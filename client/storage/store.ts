// The browser's storage, which can be blocked or full. Everything then works, and is forgotten with the page.
import { attempt } from './blocked.ts';

const PREFIX = '2up.';

export interface Store {
  read<T>(name: string, fallback: T): T;
  /** Returns whether it was stored. */
  write(name: string, value: unknown): boolean;
  remove(name: string): void;
  names(): string[];
}

function parse(text?: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

/** `open` throws where the storage is blocked. */
export function storeOn(open: () => Storage): Store {
  const use = <T>(work: (storage: Storage) => T): T | undefined => attempt('storage', () => work(open()));
  return {
    read<T>(name: string, fallback: T): T {
      const value = parse(use((storage) => storage.getItem(PREFIX + name)));
      return value !== null && typeof value === typeof fallback ? (value as T) : fallback;
    },
    write: (name, value) =>
      use((storage) => {
        storage.setItem(PREFIX + name, JSON.stringify(value));
        return true;
      }) ?? false,
    remove: (name) => use((storage) => storage.removeItem(PREFIX + name)),
    names: () => (use(Object.keys) ?? []).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])),
  };
}

/** All tabs share it, so change a value only straight after reading it. */
export const browserStore = storeOn(() => localStorage);
export const tabStore = storeOn(() => sessionStorage);
