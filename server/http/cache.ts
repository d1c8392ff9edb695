import { LRUCache } from 'lru-cache';

/** Long enough for a crowd to fetch something, and short enough that a deleted name soon leaves memory too. */
const CACHE_MS = 60_000;

export type Load<T> = () => Promise<T | undefined>;
type Limit<T> = { max: number } | { maxSize: number; sizeCalculation(value: T): number };

/** Returns a function that loads what each key means only once, however many ask. So a key must hold a version. */
export function cache<T extends object>(limit: Limit<T>): (key: string, load: Load<T>) => Promise<T | undefined> {
  const loaded = new LRUCache<string, T, Load<T>>({
    ...limit,
    ttl: CACHE_MS,
    ttlAutopurge: true,
    // Those who wait for something still get it if it is evicted meanwhile.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: load }) => load(),
  });
  return (key, load) => loaded.fetch(key, { context: load });
}
