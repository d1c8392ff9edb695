// The client files of recent builds, for processes that share a database but not a release.
import { type Database, insertIfNew } from './database.ts';

/** More than can be running at once, even when an upgrade is tried again or rolled back. */
const BUILDS_KEPT = 4;

/** Stores a build's files, or marks it as the newest if they are there already, and drops the oldest builds. */
export function storeAssets(db: Database, build: string, files: Map<string, () => Buffer>, now: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const known = await tx.updateTable('assets').set({ started_at: now }).where('build', '=', build).executeTakeFirst();
    for (const [name, read] of known.numUpdatedRows > 0 ? [] : files)
      await insertIfNew(tx, 'assets', { name, build, started_at: now, base64: read().toString('base64') });
    const newest = tx
      .selectFrom('assets')
      .select('build')
      .groupBy('build')
      .orderBy((row) => row.fn.max('started_at'), 'desc')
      .limit(BUILDS_KEPT);
    await tx.deleteFrom('assets').where('build', 'not in', newest).execute();
  });
}

export async function readAsset(db: Database, name: string): Promise<Buffer | undefined> {
  const row = await db.selectFrom('assets').select('base64').where('name', '=', name).limit(1).executeTakeFirst();
  return row && Buffer.from(row.base64, 'base64');
}
