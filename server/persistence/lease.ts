// Who is alive is settled in PostgreSQL, so Redis has no say in it, and processes without Redis can overlap too.

import { repeat } from '../core/timers.ts';
import type { Database } from '../store/database.ts';
import { type Orphans, renewLease } from '../store/ownership.ts';
import type { DatabaseHealth } from './database-health.ts';

const RENEWALS_PER_LEASE = 8;

/** Which rooms this process may take, and how often to look for them. */
export interface Ownership {
  orphans(): Orphans;
  checkEveryMs: number;
}

/** A process on SQLite holds the lock on its folder, so every room there is its own. */
export const SOLE_OWNER: Ownership = { orphans: () => 'all', checkEveryMs: 5000 };

/** Takes a lease, and renews it until `signal` aborts. */
export async function holdLease(
  database: Database,
  { owner, seconds, health }: { owner: string; seconds: number; health: DatabaseHealth },
  signal: AbortSignal,
): Promise<Ownership> {
  const leaseMs = seconds * 1000;
  const checkEveryMs = leaseMs / RENEWALS_PER_LEASE;
  let [steadySince, renewedAt] = [Infinity, -Infinity];
  const isSteady = (): boolean => performance.now() - renewedAt < leaseMs / 2;
  const renew = async (): Promise<void> => {
    await renewLease(database, owner);
    if (!isSteady()) steadySince = performance.now();
    renewedAt = performance.now();
    health.succeeded('lease');
  };
  await renew();
  void repeat(checkEveryMs, signal, renew, (error) => health.failed('lease', error));
  // After an outage of the database every lease looks expired, so the others get a whole one in which to renew.
  return {
    checkEveryMs,
    orphans: () => (isSteady() && performance.now() - steadySince > leaseMs ? leaseMs : 'released'),
  };
}
