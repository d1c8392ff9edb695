import type { DailySummary } from '../../shared/protocol/api.ts';
import { latestDailyRuns, noteServerTime } from '../storage/daily.ts';
import { api } from './site.ts';

const REFRESH_SECONDS = 60;

/** Today's challenges by the server's clock, with this browser's places in them. */
export async function fetchDaily(): Promise<DailySummary> {
  const summary = await api<DailySummary>(`api/daily?matches=${latestDailyRuns()}`);
  noteServerTime(summary);
  return summary;
}

/** Reports now, every minute, at midnight UTC and when the page is shown again. Returns a function that stops it. */
export function watchDaily(report: (summary: DailySummary) => void): () => void {
  const stop = new AbortController();
  let timer: ReturnType<typeof setTimeout>;
  async function refresh(): Promise<void> {
    const summary = await fetchDaily().catch(() => undefined);
    if (stop.signal.aborted) return;
    clearTimeout(timer);
    timer = setTimeout(refreshIfShown, Math.min(summary?.secondsLeft ?? REFRESH_SECONDS, REFRESH_SECONDS) * 1000);
    if (summary) report(summary);
  }
  const refreshIfShown = (): unknown => document.hidden || stop.signal.aborted || refresh();
  document.addEventListener('visibilitychange', refreshIfShown, { signal: stop.signal });
  void refresh();
  return () => stop.abort();
}
