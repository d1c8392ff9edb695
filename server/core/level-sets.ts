// A level set can take half a megabyte, so a process holds one copy of each, however many rooms play it.
import type { LevelSet } from '../../shared/match/setup.ts';
import { digest } from './secrets.ts';

export interface HashedSet {
  hash: string;
  set: LevelSet;
}

export const hashOf = (set: LevelSet): string => digest(JSON.stringify(set)).slice(0, 16);

/** Weak, so that a set goes with the last room that has it. */
const copies = new Map<string, WeakRef<LevelSet>>();
const collected = new FinalizationRegistry<string>((hash) => {
  if (!copies.get(hash)?.deref()) copies.delete(hash);
});

/** This process's copy of a set, which nobody may change. `read` is called only if there is none. */
export function oneCopy(hash: string, read: () => LevelSet): LevelSet {
  const known = copies.get(hash)?.deref();
  if (known) return known;
  const set = read();
  copies.set(hash, new WeakRef(set));
  collected.register(set, hash);
  return set;
}
