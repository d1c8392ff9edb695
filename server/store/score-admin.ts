// Scores across all tables, for whoever runs the arcade.
import { type Selectable, sql } from 'kysely';
import { type MatchRow, PAGE_ROWS } from '../../shared/protocol/admin.ts';
import type { Database } from './database.ts';
import { renameSeat, scoreRowOf } from './scores.ts';
import { asInJson, containing, type PageQuery } from './search.ts';
import type { Tables } from './tables.ts';

/** Few enough that turning them into text holds up no tick. */
const BATCH_ROWS = 100;

const rowOf = (row: Selectable<Tables['matches']>): MatchRow => ({ ...scoreRowOf(row), board: row.board });

/** Newest first, ranked or not. A search looks at the id and the names. */
export async function listMatches(db: Database, { search, offset }: PageQuery): Promise<MatchRow[]> {
  const rows = await db
    .selectFrom('matches')
    .selectAll()
    .where((row) =>
      row.or([row('id', '=', search), containing('summary', asInJson(search), '"names":[', '],"scores"')]),
    )
    .orderBy('played_at', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_ROWS)
    .offset(offset)
    .execute();
  return rows.map(rowOf);
}

/** The next few ranked matches, oldest first. */
export async function rankedMatchesAfter(db: Database, last?: MatchRow): Promise<MatchRow[]> {
  const rows = await db
    .selectFrom('matches')
    .selectAll()
    .where('board', '!=', '')
    .where(sql<boolean>`(played_at, id) > (${last ? Date.parse(last.playedAt) : -1}, ${last?.id ?? ''})`)
    .orderBy('played_at')
    .orderBy('id')
    .limit(BATCH_ROWS)
    .execute();
  return rows.map(rowOf);
}

/** False if there is no such match or seat. */
export const renameInMatch = (db: Database, id: string, seat: number, name: string): Promise<boolean> =>
  db.transaction().execute((tx) => renameSeat(tx, { id, seat, name }));
