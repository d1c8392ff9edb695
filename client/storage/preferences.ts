import { type Signal, signal } from '@preact/signals';
import { browserStore, tabStore } from './store.ts';

const STORES = { localStorage: browserStore, sessionStorage: tabStore };
type Place = keyof typeof STORES;

export const readStored = <T>(name: string, fallback: T, place: Place = 'localStorage'): T =>
  STORES[place].read(name, fallback);

/** Returns whether it was stored. */
export const writeStored = (name: string, value: unknown, place: Place = 'localStorage'): boolean =>
  STORES[place].write(name, value);

function preference<T>(name: string, fallback: T): Signal<T> {
  const value = signal(readStored(name, fallback));
  value.subscribe((now) => now !== readStored(name, fallback) && writeStored(name, now));
  return value;
}

export const muted = preference('muted', false);
/** From 0 to 100. `muted` silences both. */
export const musicVolume = preference('musicVolume', 70);
export const effectsVolume = preference('effectsVolume', 100);
export const vibration = preference('vibration', true);
export const autoFire = preference('autoFire', false);
export const showsGhost = preference('ghost', true);
export const savedName = preference('name', '');
