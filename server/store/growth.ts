// How fast the database grows, from its size on each of the last days.

import { sql } from 'kysely';
import { DAY_MS } from '../../shared/protocol/daily.ts';
import { type Database, databaseBytes, insertIfNew, isPostgres } from './database.ts';

const DAYS_KEPT = 30;

/** Free space inside a SQLite file, which is used before the file grows. */
export async function reusableBytes(db: Database): Promise<number> {
  if (isPostgres(db)) return 0;
  const pages = sql`pragma_freelist_count(), pragma_page_size()`;
  return (await sql<{ bytes: number }>`select freelist_count * page_size as bytes from ${pages}`.execute(db)).rows[0]
    .bytes;
}

/** The first size of each day is kept. */
export async function recordSize(db: Database, now: number): Promise<void> {
  const day = Math.floor(now / DAY_MS);
  await insertIfNew(db, 'database_sizes', { day, bytes: await databaseBytes(db) });
  await db
    .deleteFrom('database_sizes')
    .where('day', '<', day - DAYS_KEPT)
    .execute();
}

/** In bytes. Null until the sizes of two days are known. */
export async function growthPerDay(db: Database): Promise<number | null> {
  const sizes = await db.selectFrom('database_sizes').selectAll().orderBy('day').execute();
  if (sizes.length < 2) return null;
  const [first, last] = [sizes[0], sizes[sizes.length - 1]];
  return Math.max(0, Math.round((last.bytes - first.bytes) / (last.day - first.day)));
}
