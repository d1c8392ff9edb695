import type { DatabaseStatus } from '../../shared/protocol/admin.ts';
import { withTimeout } from '../core/timers.ts';
import { judgeSpace, spaceFor } from '../persistence/disk-space.ts';
import { databaseBytes } from '../store/database.ts';
import { growthPerDay, reusableBytes } from '../store/growth.ts';
import type { Services } from './services.ts';

type Size = Pick<DatabaseStatus, 'bytes' | 'growthPerDay' | 'disk'>;

const UNKNOWN: Size = { bytes: null, growthPerDay: null, disk: null };

export async function databaseSize({ settings, database }: Services): Promise<Size> {
  const [bytes, growth] = await Promise.all([databaseBytes(database), growthPerDay(database)]);
  const space = await spaceFor(settings, bytes);
  if (space) space.freeBytes += await reusableBytes(database);
  return { bytes, growthPerDay: growth, disk: space ? judgeSpace(space, growth) : null };
}

/** For the host's eyes only. Never rejects. */
export async function databaseStatus(services: Services): Promise<DatabaseStatus> {
  const { settings, databaseHealth, journal } = services;
  return {
    ...(await withTimeout(databaseSize(services), 'databaseAway', 2000).catch(() => UNKNOWN)),
    kind: settings.DATABASE_URL ? 'postgres' : 'sqlite',
    trouble: databaseHealth.trouble,
    pendingWrites: journal.pending,
    keepDays: settings.KEEP_DAYS ?? null,
  };
}
