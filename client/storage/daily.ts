// Which day's challenge it is, and who this browser is in it.
import type { DailySummary } from '../../shared/protocol/api.ts';
import { addDays, dayOf } from '../../shared/protocol/daily.ts';
import { dailyBests } from './bests.ts';
import { readMatches } from './history.ts';
import { randomKey } from './keys.ts';
import { browserStore } from './store.ts';

/** Of each kind. Together they fit the server's limit. */
const LATEST_RUNS = 12;
/** More than one, as a tab that has not yet heard the server's time may be a day out. */
const IDS_KEPT = 3;

let serverAheadMs = 0;
/** For a browser whose storage is blocked. */
const idsInMemory: Record<string, string> = {};

export function noteServerTime({ day, secondsLeft }: Pick<DailySummary, 'day' | 'secondsLeft'>): void {
  serverAheadMs = Date.parse(addDays(day, 1)) - secondsLeft * 1000 - Date.now();
}

/** By the server's clock, once that is known. */
export const challengeDay = (): string => dayOf(new Date(Date.now() + serverAheadMs));

/** Random, and the same in every tab for one day. */
export function dailyId(): string {
  const day = challengeDay();
  const ids = browserStore.read<Record<string, string>>('dailyIds', {});
  if (ids[day]) return ids[day];
  idsInMemory[day] ??= randomKey();
  browserStore.write(
    'dailyIds',
    Object.fromEntries([...Object.entries(ids), [day, idsInMemory[day]]].slice(-IDS_KEPT)),
  );
  return idsInMemory[day];
}

/** The ids of this browser's latest runs. Any one that still exists leads the server to its player's best. */
export function latestDailyRuns(): string[] {
  const played = readMatches().filter(({ daily }) => daily);
  const runs = [...dailyBests().slice(-LATEST_RUNS), ...played.slice(0, LATEST_RUNS)];
  return [...new Set(runs.flatMap(({ replayId }) => replayId || []))];
}
