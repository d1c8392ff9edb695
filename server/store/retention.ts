// KEEP_DAYS: deletes what holds people's names once it is too old. docs/limits.md lists what goes.
import { sql } from 'kysely';
import type { LevelSet } from '../../shared/match/setup.ts';
import { DAY_MS } from '../../shared/protocol/daily.ts';
import type { Database } from './database.ts';
import { forgetSetAside } from './journal.ts';

/** Rows to a statement, so that saving never waits long. A party's results are as large as a hundred replays. */
const MATCHES_AT_A_TIME = 200;
const RESULTS_AT_A_TIME = 10;
const ERASE_EVERY_MS = 7 * DAY_MS;

async function oldestIds(db: Database, table: 'matches' | 'results', before: number, limit: number): Promise<string[]> {
  const old = db.selectFrom(table).select('id').where('played_at', '<', before);
  return (await old.orderBy('played_at').limit(limit).execute()).map(({ id }) => id);
}

async function deleteMatches(db: Database, before: number): Promise<boolean> {
  const ids = await oldestIds(db, 'matches', before, MATCHES_AT_A_TIME);
  if (ids.length === 0) return false;
  await db.transaction().execute(async (tx) => {
    for (const table of ['matches', 'replays'] as const) await tx.deleteFrom(table).where('id', 'in', ids).execute();
  });
  return true;
}

async function deleteResults(db: Database, before: number): Promise<boolean> {
  const ids = await oldestIds(db, 'results', before, RESULTS_AT_A_TIME);
  if (ids.length > 0) await db.deleteFrom('results').where('id', 'in', ids).execute();
  return ids.length > 0;
}

/** A saved set is someone's work, which others link to, so it stays, without its authors. */
async function removeAuthors(db: Database, before: number): Promise<boolean> {
  // A literal, so that the partial index is seen to apply.
  const old = db.selectFrom('level_sets').where(sql<boolean>`authors_removed = 0`).where('saved_at', '<', before);
  const row = await old.select(['id', 'content']).limit(1).executeTakeFirst();
  if (!row) return false;
  const set: LevelSet = JSON.parse(row.content);
  const content = JSON.stringify({ ...set, levels: set.levels.map((level) => ({ ...level, author: '' })) });
  const changes = { content, bytes: Buffer.byteLength(content), author: '', authors_removed: 1 };
  await db.updateTable('level_sets').set(changes).where('id', '=', row.id).execute();
  return true;
}

/** Returns whether there was anything from before that time. */
export async function deleteOlderThan(db: Database, before: number): Promise<boolean> {
  let found = false;
  for (const step of [deleteMatches, deleteResults, removeAuthors, forgetSetAside]) {
    while (await step(db, before)) found = true;
  }
  return found;
}

/**
 * Rewrites the SQLite file, unless that was done in the last week. `secure_delete` overwrites a deleted row, but not the
 * odd copy that was left when the row moved between pages, nor what releases 1 and 2 deleted.
 */
export async function eraseFreeSpace(db: Database, now: number): Promise<void> {
  const { erased_at } = await db.selectFrom('free_space').select('erased_at').executeTakeFirstOrThrow();
  if (now < erased_at + ERASE_EVERY_MS) return;
  // The driver would otherwise build the copy in memory.
  await sql`pragma temp_store = file`.execute(db);
  await sql`vacuum`.execute(db);
  await db.updateTable('free_space').set({ erased_at: now }).execute();
}
