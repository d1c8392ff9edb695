import { readStored, writeStored } from '../../kit/preferences.ts';
import type { Best } from './ending.ts';

const BESTS_KEPT = 200;

type StoredBests = Record<string, { score: number; match: string }>;

/** Notes a score in this browser's bests, and returns the best, unless it is 0. The same match again changes nothing. */
export function notePersonalBest(board: string, score: number, match: string): Best | undefined {
  const { [board]: before, ...others } = readStored<StoredBests>('bests', {});
  const best = !before || score > before.score ? { score, match } : before;
  writeStored('bests', Object.fromEntries([...Object.entries(others), [board, best]].slice(-BESTS_KEPT)));
  return best.score > 0 ? { score: best.score, isNew: best.match === match } : undefined;
}
