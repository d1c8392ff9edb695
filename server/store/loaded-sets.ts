// The level sets of journalled rooms. Each is stored once, for as long as some room has it.

import type { HashedSet } from '../core/level-sets.ts';
import { type Database, insertIfNew, isPostgres } from './database.ts';

/** Call inside a transaction, for a room that has no set in the journal. */
export async function writeRoomSet(tx: Database, code: string, { hash, set }: HashedSet): Promise<void> {
  const stored = tx.selectFrom('loaded_sets').select('hash').where('hash', '=', hash);
  // The lock keeps another process from dropping the set before this room's row is committed.
  if (!(await (isPostgres(tx) ? stored.forKeyShare() : stored).executeTakeFirst()))
    await insertIfNew(tx, 'loaded_sets', { hash, content: JSON.stringify(set) });
  await tx.insertInto('room_levels').values({ code, hash, levels: '' }).execute();
}

/** A room's set as JSON, if it has one. */
export async function readRoomSet(db: Database, code: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('room_levels')
    .leftJoin('loaded_sets', 'loaded_sets.hash', 'room_levels.hash')
    .select(['content', 'levels'])
    .where('code', '=', code)
    .executeTakeFirst();
  return row && (row.content ?? row.levels);
}

/** Call inside a transaction. */
export async function dropUnusedSets(tx: Database): Promise<void> {
  const used = tx.selectFrom('room_levels').select('hash').where('hash', 'is not', null);
  const unused = tx.selectFrom('loaded_sets').select('hash').where('hash', 'not in', used);
  const locked = await (isPostgres(tx) ? unused.forUpdate().skipLocked() : unused).execute();
  // Each is checked again under its lock, as another process may have just begun to use it.
  for (const { hash } of locked) {
    await tx.deleteFrom('loaded_sets').where('hash', '=', hash).where('hash', 'not in', used).execute();
  }
}
