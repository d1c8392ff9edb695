// The sets of walls that this browser has saved. With no account, a lost link would be lost for good.
import { readStored, writeStored } from './preferences.ts';

export interface SavedSet {
  id: string;
  title: string;
  savedAt: string;
}

/** Newest first. */
export const readSavedSets = (): SavedSet[] => readStored<SavedSet[]>('savedSets', []);

/** Returns whether it was stored. */
export function noteSavedSet(set: SavedSet): boolean {
  return writeStored('savedSets', [set, ...readSavedSets().filter(({ id }) => id !== set.id)]);
}
