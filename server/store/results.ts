// The results of parties and cups. They are small, and are kept until an admin removes them.
import type { PartyResults } from '../../shared/protocol/party.ts';
import type { Database } from './database.ts';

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

/** Returns whether there were such results. */
export async function removeResults(db: Database, id: string): Promise<boolean> {
  return (await db.deleteFrom('results').where('id', '=', id).executeTakeFirst()).numDeletedRows > 0;
}
