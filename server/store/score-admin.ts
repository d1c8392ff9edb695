// Scores across all tables, for whoever runs the arcade.
import { type Selectable, sql } from 'kysely';
import type { MatchRow } from '../../shared/protocol/admin.ts';
import type { Database } from './database.ts';
import { renameSeat, scoreRowOf } from './scores.ts';
import { asInJson, containing, findPage, type PageQuery } from './search.ts';
import { type SlicedTable, slicesOf } from './slices.ts';
import type { Tables } from './tables.ts';

type StoredMatch = Selectable<Tables['matches']>;

const SEARCHED: SlicedTable = { table: 'matches', time: 'played_at', sliceRows: 2000 };
/** Few enough that turning them into text holds up no tick. */
const EXPORTED: SlicedTable = { ...SEARCHED, sliceRows: 200 };

const rowOf = (row: StoredMatch): MatchRow => ({ ...scoreRowOf(row), board: row.board });

/** Newest first, ranked or not. A search looks at the id and the names. */
export async function listMatches(db: Database, page: PageQuery): Promise<MatchRow[]> {
  const hasName = containing(db, 'summary', asInJson(page.search), '"names":[', '],"scores"');
  const ids = await findPage(db, SEARCHED, page, hasName);
  if (ids.length === 0) return [];
  const found = db.selectFrom('matches').selectAll().where('id', 'in', ids);
  return (await found.orderBy('played_at', 'desc').orderBy('id', 'desc').execute()).map(rowOf);
}

/** Every match that is in a table, oldest first, a few at a time. A batch may be empty. */
export async function* rankedMatches(db: Database): AsyncGenerator<MatchRow[], undefined> {
  for await (const slice of slicesOf(db, EXPORTED, 'asc')) {
    const ranked = sql<StoredMatch>`select * from ${slice} as slice where board <> '' order by played_at, id`;
    yield (await ranked.execute(db)).rows.map(rowOf);
  }
}

/** False if there is no such match or seat. */
export const renameInMatch = (db: Database, id: string, seat: number, name: string): Promise<boolean> =>
  db.transaction().execute((tx) => renameSeat(tx, { id, seat, name, byAdmin: true }));
