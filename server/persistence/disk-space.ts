import { statfs } from 'node:fs/promises';
import type { DiskSpace } from '../../shared/protocol/admin.ts';
import type { Settings } from '../core/settings.ts';

const MB = 2 ** 20;
const WARNING_DAYS = 30;

interface Space {
  freeBytes: number;
  totalBytes: number;
}

/** Space is low with a month's growth left, or a tenth of the disk: at least 100 MB, and at most 2 GB. */
export function judgeSpace({ freeBytes, totalBytes }: Space, growthPerDay: number | null): DiskSpace {
  const daysLeft = growthPerDay ? Math.floor(freeBytes / growthPerDay) : null;
  const reserve = Math.min(Math.max(totalBytes / 10, 100 * MB), 2048 * MB);
  return { freeBytes, daysLeft, low: freeBytes < reserve || (daysLeft ?? Infinity) < WARNING_DAYS };
}

/** What a database of `bytes` can still grow by. PostgreSQL does not tell, so there it takes DATABASE_DISK_MB. */
export async function spaceFor(
  { DATABASE_URL, DATABASE_DISK_MB, DATA_DIR }: Settings,
  bytes: number,
): Promise<Space | undefined> {
  const known: Space[] = [];
  if (DATABASE_DISK_MB)
    known.push({ freeBytes: Math.max(0, DATABASE_DISK_MB * MB - bytes), totalBytes: DATABASE_DISK_MB * MB });
  if (!DATABASE_URL) {
    const { bavail, blocks, bsize } = await statfs(DATA_DIR);
    known.push({ freeBytes: bavail * bsize, totalBytes: blocks * bsize });
  }
  return known.sort((a, b) => a.freeBytes - b.freeBytes)[0];
}
