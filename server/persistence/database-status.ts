import type { Services } from '../services.ts';
import { databaseBytes } from '../store/database.ts';
import { withTimeout } from '../timers.ts';
import type { Trouble } from './database-health.ts';

export interface DatabaseStatus {
  kind: 'sqlite' | 'postgres';
  /** Null while writes are reaching it. */
  trouble: Trouble | null;
  /** Finished matches that are waiting for it. */
  pendingWrites: number;
  /** Null if it does not answer. */
  bytes: number | null;
}

/** For the host's eyes only. Never rejects. */
export async function databaseStatus({
  settings,
  database,
  databaseHealth,
  journal,
}: Services): Promise<DatabaseStatus> {
  const bytes = await withTimeout(databaseBytes(database), 'The database', 2000).catch(() => null);
  const kind = settings.DATABASE_URL ? 'postgres' : 'sqlite';
  return { kind, trouble: databaseHealth.trouble ?? null, pendingWrites: journal.pending, bytes };
}
