import { type Signal, signal } from '@preact/signals';
import { browserStore } from './store.ts';

/** A signal whose value outlasts the page. */
export function preference<T>(name: string, fallback: T, store = browserStore): Signal<T> {
  const value = signal(store.read(name, fallback));
  value.subscribe((now) => now !== store.read(name, fallback) && store.write(name, now));
  return value;
}

export const muted = preference('muted', false);
/** From 0 to 100. `muted` silences both. */
export const musicVolume = preference('musicVolume', 70);
export const effectsVolume = preference('effectsVolume', 100);
export const vibration = preference('vibration', true);
export const autoFire = preference('autoFire', false);
export const THUMBS = ['both', 'left', 'right'] as const;
export const thumb = preference<(typeof THUMBS)[number]>('thumb', 'both');
/** In percent, for a game alone. */
export const speed = preference('speed', 100);
export const showsGhost = preference('ghost', true);
export const savedName = preference('name', '');
