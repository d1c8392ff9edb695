// The running order of `/tv` while nobody is playing.
import { games } from '../../../shared/games/index.ts';
import type { DailySummary, ScoreRow } from '../../../shared/protocol/api.ts';
import type { Highlight } from '../../../shared/replay/highlights.ts';
import { openToWatch, type Watchable } from '../../features/highlights/stored.ts';
import { HIGHLIGHTS_A_ROUND, Rota } from '../../model/channel.ts';
import { fetchDaily } from '../../net/daily.ts';
import { api, lacksPassword } from '../../net/site.ts';

const LEADERS_MS = 10_000;
const BOTS_MS = 20_000;

export type Item =
  | { kind: 'highlight'; replay: Watchable; highlight: Highlight }
  | { kind: 'leaders'; daily: DailySummary; ms: number }
  | { kind: 'bots'; ms: number };

/** Whatever cannot be fetched, as while the server restarts, is left out. */
const ifAny = <T>(fetch: () => Promise<T>): Promise<T | undefined> =>
  lacksPassword() ? Promise.resolve(undefined) : fetch().catch(() => undefined);

/** It outlasts a live match. */
const rota = new Rota();

export async function* programme(): AsyncGenerator<Item> {
  for (;;) {
    let count = 0;
    const recent = await ifAny(() => api<ScoreRow[]>('api/recent'));
    for (const id of recent ? rota.due(recent.map((row) => row.id)) : []) {
      const replay = await ifAny(() => openToWatch(id, games));
      const chosen = rota.take(id, replay?.highlights ?? []);
      count += chosen.length;
      if (replay) for (const highlight of chosen) yield { kind: 'highlight', replay, highlight };
    }
    const daily = await ifAny(fetchDaily);
    if (daily?.challenges.some(({ leader }) => leader)) yield { kind: 'leaders', daily, ms: LEADERS_MS };
    // Too few would soon be known by heart.
    if (count < HIGHLIGHTS_A_ROUND) yield { kind: 'bots', ms: BOTS_MS };
  }
}
