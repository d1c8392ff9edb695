// Saved level sets. People share links to them, so they are kept until an admin removes them.

import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { LevelSet } from '../../shared/match/setup.ts';
import type { SavedSetRow } from '../../shared/protocol/admin.ts';
import { type Database, insertIfNew } from './database.ts';
import { containing, findPage, type PageQuery } from './search.ts';
import type { SlicedTable } from './slices.ts';

const SEARCHED: SlicedTable = { table: 'level_sets', time: 'saved_at', sliceRows: 500 };

/** It follows from the levels alone, so line endings and the wording of warnings do not change it. */
export function levelSetId({ levels }: LevelSet): string {
  const content = JSON.stringify(levels.map(({ name, author, grid }) => [name, author, grid]));
  return createHash('sha256').update(content).digest('hex').slice(0, 20);
}

export async function levelSetBytes(db: Database): Promise<number> {
  const query = db.selectFrom('level_sets').select((row) => row.fn.sum('bytes').as('total'));
  return Number((await query.executeTakeFirstOrThrow()).total);
}

export async function saveLevelSet(
  db: Database,
  { game, set }: { game: string; set: LevelSet },
  budgetBytes: number,
  now: number,
): Promise<'saved' | 'known' | 'full'> {
  const [id, content] = [levelSetId(set), JSON.stringify(set)];
  const bytes = Buffer.byteLength(content);
  const [{ name, author }] = set.levels;
  return db.transaction().execute(async (tx) => {
    const known = await tx.selectFrom('level_sets').select('authors_removed').where('id', '=', id).executeTakeFirst();
    // Saved again, it has its authors for another KEEP_DAYS.
    const renewed = { saved_at: now, bytes, author, content, authors_removed: 0 };
    if (known?.authors_removed) await tx.updateTable('level_sets').set(renewed).where('id', '=', id).execute();
    if (known) return 'known';
    if ((await levelSetBytes(tx)) + bytes > budgetBytes) return 'full';
    const row = { id, game, levels: set.levels.length, name, ...renewed };
    return (await insertIfNew(tx, 'level_sets', row)) ? 'saved' : 'known';
  });
}

/** Changes whenever a set does: by losing its authors' names, or by being removed and saved again. */
export async function levelSetVersion(db: Database, id: string): Promise<string | undefined> {
  const row = await db.selectFrom('level_sets').select(['saved_at', 'bytes']).where('id', '=', id).executeTakeFirst();
  return row && `${row.saved_at} ${row.bytes}`;
}

/** Those of a set's score tables that are not empty. */
export async function boardsWithScores(db: Database, boards: string[]): Promise<Set<string>> {
  const rows = await db.selectFrom('matches').select('board').distinct().where('board', 'in', boards).execute();
  return new Set(rows.map(({ board }) => board));
}

export async function readLevelSet(db: Database, id: string): Promise<{ game: string; set: LevelSet } | undefined> {
  const row = await db.selectFrom('level_sets').select(['game', 'content']).where('id', '=', id).executeTakeFirst();
  return row && { game: row.game, set: JSON.parse(row.content) };
}

/** Newest first. A search looks at the id, and at the first level's name and author. */
export async function listLevelSets(db: Database, page: PageQuery): Promise<SavedSetRow[]> {
  const [name, author] = ['name', 'author'].map((column) => containing(db, column, page.search));
  const ids = await findPage(db, SEARCHED, page, sql`(${name} or ${author})`);
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('level_sets')
    .select(['id', 'saved_at', 'bytes', 'levels', 'name', 'author'])
    .where('id', 'in', ids)
    .orderBy('saved_at', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ saved_at, ...row }) => ({ ...row, savedAt: new Date(saved_at).toISOString() }));
}

/** Returns whether there was such a set. Rooms that have loaded it keep their copy. */
export async function removeLevelSet(db: Database, id: string): Promise<boolean> {
  return (await db.deleteFrom('level_sets').where('id', '=', id).executeTakeFirst()).numDeletedRows > 0;
}
