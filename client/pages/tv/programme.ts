// The running order of `/tv` while nobody is playing.
import { games } from '../../../shared/games/index.ts';
import type { DailySummary, ScoreRow } from '../../../shared/protocol/api.ts';
import type { Highlight } from '../../../shared/replay/highlights.ts';
import { openToWatch, type Watchable } from '../../features/highlights/stored.ts';
import { fetchDaily } from '../../net/daily.ts';
import { api, lacksPassword } from '../../net/site.ts';

const MATCHES_A_ROUND = 3;
const HIGHLIGHTS_A_MATCH = 2;
const LEADERS_MS = 10_000;
const BOTS_MS = 20_000;

export type Item =
  | { kind: 'highlight'; replay: Watchable; highlight: Highlight }
  | { kind: 'leaders'; daily: DailySummary; ms: number }
  | { kind: 'bots'; ms: number };

/** Whatever cannot be fetched, as while the server restarts, is left out. */
const ifAny = <T>(fetch: () => Promise<T>): Promise<T | undefined> =>
  lacksPassword() ? Promise.resolve(undefined) : fetch().catch(() => undefined);

/** How often each of the day's matches has been shown. It outlasts a live match. */
let timesShown = new Map<string, number>();

/** Those that have been shown least, and of those the newest. */
async function nextMatches(): Promise<string[]> {
  const rows = (await ifAny(() => api<ScoreRow[]>('api/recent'))) ?? [];
  timesShown = new Map(rows.map(({ id }) => [id, timesShown.get(id) ?? 0]));
  const due = [...timesShown].sort(([, a], [, b]) => a - b).slice(0, MATCHES_A_ROUND);
  for (const [id, times] of due) timesShown.set(id, times + 1);
  return due.map(([id]) => id);
}

export async function* programme(): AsyncGenerator<Item> {
  for (;;) {
    let count = 0;
    for (const id of await nextMatches()) {
      const replay = await ifAny(() => openToWatch(id, games));
      if (!replay) continue;
      const best = replay.highlights.slice(0, HIGHLIGHTS_A_MATCH).sort((a, b) => a.tick - b.tick);
      count += best.length;
      for (const highlight of best) yield { kind: 'highlight', replay, highlight };
    }
    const daily = await ifAny(fetchDaily);
    if (daily?.challenges.some(({ leader }) => leader)) yield { kind: 'leaders', daily, ms: LEADERS_MS };
    // Too few would soon be known by heart.
    if (count < MATCHES_A_ROUND * HIGHLIGHTS_A_MATCH) yield { kind: 'bots', ms: BOTS_MS };
  }
}
