import { browserStore, type Store, tabStore } from './store.ts';

const ROOMS_REMEMBERED = 20;
const KEYS_PER_ROOM = 8;

/** A key that the storage refuses goes in the tab's history, so that a reload loses neither a seat nor a party. */
function keep(store: Store, name: string, value: unknown): void {
  if (!store.write(name, value) || globalThis.history?.state?.[name])
    history.replaceState({ ...history.state, [name]: value }, '');
}

const kept = <T>(store: Store, name: string, fallback: T): T =>
  globalThis.history?.state?.[name] ?? store.read(name, fallback);

// `crypto.randomUUID` does not exist on plain HTTP.
export const randomKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * This tab's secret key for a room, which survives a reload, and those that other tabs have used there. The server
 * honours one of those only if its socket has closed: so a second tab is a second player, but reopening a closed one
 * takes back its seat. In a party a browser is one guest, so there the newest tab always takes over.
 */
export function keysFor(code: string): { key: string; formerKeys: string[] } {
  const own = kept(tabStore, `key.${code}`, '');
  if (own) return { key: own, formerKeys: [] };
  const key = randomKey();
  const { [code]: formerKeys = [], ...others } = browserStore.read<Record<string, string[]>>('keys', {});
  const rooms = [...Object.entries(others), [code, [key, ...formerKeys].slice(0, KEYS_PER_ROOM)]];
  keep(tabStore, `key.${code}`, key);
  browserStore.write('keys', Object.fromEntries(rooms.slice(-ROOMS_REMEMBERED)));
  return { key, formerKeys };
}

const organiserKeys = (): Record<string, string> => kept(browserStore, 'organiserKeys', {});

/** It is the browser's and not the tab's, so that the organiser keeps the role whatever their tab does. */
export const organiserKeyFor = (code: string): string | undefined => organiserKeys()[code];

/** Oldest first. */
export const organisedCodes = (): string[] => Object.keys(organiserKeys());

export function keepOrganiserKey(code: string, key: string): void {
  const parties = [...Object.entries(organiserKeys()), [code, key]];
  keep(browserStore, 'organiserKeys', Object.fromEntries(parties.slice(-ROOMS_REMEMBERED)));
}
