import { type Signal, signal } from '@preact/signals';

type Place = 'localStorage' | 'sessionStorage';

/** Storage can be blocked or full. Everything then works, and is forgotten with the page. */
export function readStored<T>(name: string, fallback: T, place: Place = 'localStorage'): T {
  try {
    const value: unknown = JSON.parse(window[place].getItem(`2up.${name}`) ?? 'null');
    return value !== null && typeof value === typeof fallback ? (value as T) : fallback;
  } catch {
    return fallback;
  }
}

/** Returns whether it was stored. */
export function writeStored(name: string, value: unknown, place: Place = 'localStorage'): boolean {
  try {
    window[place].setItem(`2up.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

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
