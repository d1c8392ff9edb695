// The jobs that keep the database within its limits. They run on the clock, so an idle server does them too.
import { DAY_MS } from '../../shared/protocol/daily.ts';
import { totalUsage } from '../colyseus/capacity.ts';
import { repeat } from '../core/timers.ts';
import { databaseSize } from '../process/database-status.ts';
import type { Services } from '../process/services.ts';
import { emptyWriteAheadLog, isPostgres } from '../store/database.ts';
import { recordSize } from '../store/growth.ts';
import { tidyJournal } from '../store/journal.ts';
import { pruneReplays } from '../store/replay-budget.ts';
import { deleteOlderThan, eraseFreeSpace } from '../store/retention.ts';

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

export function startUpkeep(services: Services, signal: AbortSignal, report: (error: unknown) => void): void {
  const { database, settings } = services;
  const every = (ms: number, job: () => Promise<void>): void => void repeat(ms, signal, job, report);
  every(PRUNE_EVERY_MS, () => pruneReplays(database, settings.REPLAY_BUDGET_MB * 2 ** 20, Date.now()));
  if (settings.KEEP_DAYS) every(PRUNE_EVERY_MS, expiryJob(services, settings.KEEP_DAYS));
  every(HOUR_MS, () => tidyJournal(database, Date.now()));
  every(HOUR_MS, () => watchSize(services));
}
