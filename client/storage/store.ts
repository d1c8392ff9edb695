// The browser's storage, which can be blocked or full. Everything then works, and is forgotten with the page.

const PREFIX = '2up.';

export interface Store {
  read<T>(name: string, fallback: T): T;
  /** Returns whether it was stored. */
  write(name: string, value: unknown): boolean;
  remove(name: string): void;
  names(): string[];
}

/** `open` throws where the storage is blocked. */
export function storeOn(open: () => Storage): Store {
  function attempt<T>(use: (storage: Storage) => T, fallback: T): T {
    try {
      return use(open());
    } catch {
      return fallback;
    }
  }
  return {
    read<T>(name: string, fallback: T): T {
      const value: unknown = attempt((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? 'null'), null);
      return value !== null && typeof value === typeof fallback ? (value as T) : fallback;
    },
    write: (name, value) =>
      attempt((storage) => {
        storage.setItem(PREFIX + name, JSON.stringify(value));
        return true;
      }, false),
    remove: (name) => attempt((storage) => storage.removeItem(PREFIX + name), undefined),
    names: () => attempt(Object.keys, []).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])),
  };
}

/** All tabs share it, so change a value only straight after reading it. */
export const browserStore = storeOn(() => localStorage);
export const tabStore = storeOn(() => sessionStorage);
