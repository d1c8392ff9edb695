// The sets of walls that this browser has saved. With no account, a lost link would be lost for good.
import { browserStore } from './store.ts';

export interface SavedSet {
  id: string;
  title: string;
  savedAt: string;
}

/** Newest first. */
export const readSavedSets = (): SavedSet[] => browserStore.read<SavedSet[]>('savedSets', []);

/** Returns whether it was stored. */
export function noteSavedSet(set: SavedSet): boolean {
  return browserStore.write('savedSets', [set, ...readSavedSets().filter(({ id }) => id !== set.id)]);
}
