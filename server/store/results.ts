// The results of parties and cups. They are small, and are kept until an admin removes them.
import { PAGE_ROWS, type ResultsRow } from '../../shared/protocol/admin.ts';
import type { PartyResults } from '../../shared/protocol/party.ts';
import type { Database } from './database.ts';
import { asInJson, containing, type PageQuery } from './search.ts';

/** Saving the same id again changes nothing. */
export async function saveResults(db: Database, id: string, results: PartyResults): Promise<void> {
  await db
    .insertInto('results')
    .values({ id, played_at: Date.parse(results.playedAt), results: JSON.stringify(results) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function readResults(db: Database, id: string): Promise<PartyResults | undefined> {
  const row = await db.selectFrom('results').select('results').where('id', '=', id).executeTakeFirst();
  return row && JSON.parse(row.results);
}

/** Newest first. A search looks at the id, and at how names begin. */
export async function listResults(db: Database, { search, offset }: PageQuery): Promise<ResultsRow[]> {
  const rows = await db
    .selectFrom('results')
    .select(['id', 'results'])
    .where((row) => row.or([row('id', '=', search), containing('results', search && `"name":"${asInJson(search)}`)]))
    .orderBy('played_at', 'desc')
    .orderBy('id')
    .limit(PAGE_ROWS)
    .offset(offset)
    .execute();
  return rows.map(({ id, results }) => {
    const { playedAt, standings }: PartyResults = JSON.parse(results);
    return { id, playedAt, guests: standings.length, winner: standings[0]?.name ?? '' };
  });
}

/** Returns whether there were such results. */
export async function removeResults(db: Database, id: string): Promise<boolean> {
  return (await db.deleteFrom('results').where('id', '=', id).executeTakeFirst()).numDeletedRows > 0;
}
