// The sets of walls that this browser has saved. With no account, a lost link would be lost for good.
import { readStored, writeStored } from './preferences.ts';

const SETS_KEPT = 100;

export interface SavedSet {
  id: string;
  title: string;
  savedAt: string;
}

/** Newest first. */
export const readSavedSets = (): SavedSet[] => readStored<SavedSet[]>('savedSets', []);

export function noteSavedSet(set: SavedSet): void {
  writeStored('savedSets', [set, ...readSavedSets().filter(({ id }) => id !== set.id)].slice(0, SETS_KEPT));
}
