// The background jobs. They run on the clock, so an idle server does them too.

import { DAY_MS } from '../../shared/protocol/daily.ts';
import { sweepBackplane } from '../colyseus/backplane.ts';
import { sampleLoad, totalUsage } from '../colyseus/capacity.ts';
import { exchangeLoads } from '../colyseus/process-loads.ts';
import { repeat } from '../core/timers.ts';
import { databaseSize } from '../process/database-status.ts';
import { SAMPLE_EVERY_MS } from '../process/load-meter.ts';
import type { Services } from '../process/services.ts';
import { emptyWriteAheadLog, isPostgres } from '../store/database.ts';
import { recordSize } from '../store/growth.ts';
import { tidyJournal } from '../store/journal.ts';
import { pruneReplays } from '../store/replay-budget.ts';
import { deleteOlderThan, eraseFreeSpace } from '../store/retention.ts';

/** What a kill can lose is this, plus the time that one write takes. */
const JOURNAL_EVERY_MS = 1000;
const SWEEP_EVERY_MS = 2000;
const SHARE_LOAD_EVERY_MS = 2000;
const PRUNE_EVERY_MS = 5000;
const HOUR_MS = 3_600_000;

function expiryJob({ database }: Services, keepDays: number): () => Promise<void> {
  let [eraseAt, emptyLogAt] = [0, 0];
  return async () => {
    const now = Date.now();
    if (await deleteOlderThan(database, now - keepDays * DAY_MS)) emptyLogAt = 0;
    if (isPostgres(database)) return;
    // Nothing else reaches the database meanwhile, so this waits until no match is in play.
    if (now >= eraseAt && totalUsage().matches === 0) {
      [eraseAt, emptyLogAt] = [now + HOUR_MS, 0];
      await eraseFreeSpace(database, now);
    }
    // Also when nothing has expired, as the log holds the names in rooms that have closed.
    if (now >= emptyLogAt && (await emptyWriteAheadLog(database))) emptyLogAt = now + HOUR_MS;
  };
}

async function watchSize(services: Services): Promise<void> {
  const { database, log, metrics } = services;
  const { bytes, disk } = await databaseSize(services);
  metrics.databaseBytes.set(bytes ?? 0);
  metrics.diskLow.set(disk?.low ? 1 : 0);
  if (disk?.low) log.warn(disk, "the database's disk is nearly full");
  await recordSize(database, Date.now());
}

export function startBackgroundJobs(services: Services, signal: AbortSignal): void {
  const { database, journal, load, settings, log } = services;
  const report = (err: unknown): void => log.warn({ err }, 'a chore failed, and will be tried again');
  const every = (ms: number, job: () => Promise<unknown>): void => void repeat(ms, signal, job, report);
  every(JOURNAL_EVERY_MS, () => journal.flush());
  every(SAMPLE_EVERY_MS, async () => sampleLoad(load));
  every(PRUNE_EVERY_MS, () => pruneReplays(database, settings.REPLAY_BUDGET_MB * 2 ** 20, Date.now()));
  if (settings.KEEP_DAYS) every(PRUNE_EVERY_MS, expiryJob(services, settings.KEEP_DAYS));
  every(HOUR_MS, () => tidyJournal(database, Date.now()));
  every(HOUR_MS, () => watchSize(services));
  if (!settings.REDIS_URL) return;
  every(SWEEP_EVERY_MS, sweepBackplane);
  every(SHARE_LOAD_EVERY_MS, () => exchangeLoads(services));
}
