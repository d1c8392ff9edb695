// The results of parties and cups. They are small, and are kept until an admin removes them.
import { PAGE_ROWS, type ResultsRow } from '../../shared/protocol/admin.ts';
import type { PartyResults } from '../../shared/protocol/party.ts';
import type { Database } from './database.ts';
import { renameSeat } from './scores.ts';
import { asInJson, containing, type PageQuery } from './search.ts';

export interface DecidedResults {
  id: string;
  results: PartyResults;
}

export interface ResultsRenaming {
  id: string;
  /** An index into `standings`. */
  row: number;
  name: string;
}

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

/** Call inside a transaction. The name changes too in the matches that the results lead to. False if there is no such row. */
export async function renameInResults(tx: Database, { id, row, name }: ResultsRenaming): Promise<boolean> {
  // An update, so that the row is locked against another change.
  const stored = await tx
    .updateTable('results')
    .set({ id })
    .where('id', '=', id)
    .returning('results')
    .executeTakeFirst();
  const results: PartyResults | undefined = stored && JSON.parse(stored.results);
  const standing = results?.standings[row];
  if (!results || !standing) return false;
  const replayIds = [...standing.heats.map((heat) => heat?.replayId), row < results.finalists && results.finalReplayId];
  for (const matchId of replayIds.flatMap((each) => each || [])) {
    const match = await tx.selectFrom('matches').select('summary').where('id', '=', matchId).executeTakeFirst();
    const names: string[] = match ? JSON.parse(match.summary).names : [];
    // A run of their own is theirs under whatever name they had at the time.
    const seat = names.length === 1 ? 0 : names.indexOf(standing.name);
    if (seat >= 0) await renameSeat(tx, { id: matchId, seat, name });
  }
  standing.name = name;
  await tx
    .updateTable('results')
    .set({ results: JSON.stringify(results) })
    .where('id', '=', id)
    .execute();
  return true;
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
    const { playedAt, standings, kind }: PartyResults = JSON.parse(results);
    return { id, kind: kind ?? 'party', playedAt, guests: standings.length, winner: standings[0]?.name ?? '' };
  });
}

/** Returns whether there were such results. */
export async function removeResults(db: Database, id: string): Promise<boolean> {
  return (await db.deleteFrom('results').where('id', '=', id).executeTakeFirst()).numDeletedRows > 0;
}

/** The standings of saved results, after someone was renamed, removed or let back. */
export type ResultsRevision = { id: string } & Pick<PartyResults, 'standings' | 'finalists'>;

/** Call inside a transaction. A name that an admin gave is kept, and results that were deleted stay deleted. */
export async function reviseResults(tx: Database, { id, standings, finalists }: ResultsRevision): Promise<void> {
  const row = tx.updateTable('results').where('id', '=', id);
  // An update, so that the row is locked against another change.
  const stored = await row.set({ id }).returning('results').executeTakeFirst();
  if (!stored) return;
  const results: PartyResults = JSON.parse(stored.results);
  const adminNames = new Map(
    results.standings.filter((each) => 'renamedByAdmin' in each).map(({ id, name }) => [id, name]),
  );
  const revised = standings.map((each) =>
    adminNames.has(each.id) ? { ...each, name: adminNames.get(each.id), renamedByAdmin: true } : each,
  );
  await row.set({ results: JSON.stringify({ ...results, standings: revised, finalists }) }).execute();
}
