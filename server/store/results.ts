// The results of parties and cups. They are kept until an admin removes them, or KEEP_DAYS does.

import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { ResultsRow } from '../../shared/protocol/admin.ts';
import type { PartyResults } from '../../shared/protocol/party.ts';
import { type Database, insertIfNew, isPostgres } from './database.ts';
import { type FinishedMatch, renameSeat } from './scores.ts';
import { containing, findPage, type PageQuery } from './search.ts';
import type { SlicedTable } from './slices.ts';

const SEARCHED: SlicedTable = { table: 'results', time: 'played_at', sliceRows: 10 };

/** `adminNames` has the names that an admin gave, by `id`, also of someone who is out of the standings for now. */
type SavedResults = PartyResults & { adminNames?: Record<string, string> };

export interface DecidedResults {
  id: string;
  results: PartyResults;
}

interface ResultsRenaming {
  id: string;
  /** An index into `standings`. */
  row: number;
  name: string;
}

/** Saving the same id again changes nothing. */
export async function saveResults(db: Database, id: string, results: PartyResults): Promise<void> {
  await insertIfNew(db, 'results', { id, played_at: Date.parse(results.playedAt), results: JSON.stringify(results) });
}

export async function readResults(db: Database, id: string): Promise<PartyResults | undefined> {
  const row = await db.selectFrom('results').select('results').where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const { adminNames: _, ...results }: SavedResults = JSON.parse(row.results);
  // Release 2 had no teams.
  const standings = results.standings.map((each) => ({ ...each, team: each.team ?? null }));
  return { ...results, standings, teams: results.teams ?? [] };
}

/** Undefined if there are no such results. */
export async function resultsRevision(db: Database, id: string): Promise<number | undefined> {
  return (await db.selectFrom('results').select('revision').where('id', '=', id).executeTakeFirst())?.revision;
}

/** Those of `ids` that have not been removed. */
export async function resultsAmong(db: Database, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  return (await db.selectFrom('results').select('id').where('id', 'in', ids).execute()).map(({ id }) => id);
}

/** Reads them with an update, so that the row is locked against another change. */
async function lockResults(tx: Database, id: string): Promise<SavedResults | undefined> {
  const row = await tx.updateTable('results').set({ id }).where('id', '=', id).returning('results').executeTakeFirst();
  return row && JSON.parse(row.results);
}

async function replaceResults(tx: Database, id: string, results: SavedResults): Promise<void> {
  const changes = { results: JSON.stringify(results), revision: sql<number>`revision + 1` };
  await tx.updateTable('results').set(changes).where('id', '=', id).execute();
}

/** An admin's rename of a guest, in the runs that they sent something to. */
async function renameSender(tx: Database, { standings }: PartyResults, guestId: number, name: string): Promise<void> {
  const ids = standings.flatMap(({ heats }) => heats.flatMap((heat) => heat?.replayId ?? []));
  if (ids.length === 0) return;
  for (const run of await tx.selectFrom('matches').select(['id', 'summary']).where('id', 'in', ids).execute()) {
    const { names, senderIds = [] }: FinishedMatch['summary'] = JSON.parse(run.summary);
    const at = senderIds.indexOf(guestId);
    if (at >= 0) await renameSeat(tx, { id: run.id, seat: names.length + at, name, byAdmin: true });
  }
}

/** An admin's rename, here and in the matches that the results lead to. Call inside a transaction. False if there is no such row. */
export async function renameInResults(tx: Database, { id, row, name }: ResultsRenaming): Promise<boolean> {
  const results = await lockResults(tx, id);
  const standing = results?.standings[row];
  if (!results || !standing) return false;
  const final = { replayId: row < results.finalists ? results.finalReplayId : null, seat: undefined };
  for (const played of [...standing.heats, final]) {
    if (!played?.replayId) continue;
    const match = await tx.selectFrom('matches').select('summary').where('id', '=', played.replayId).executeTakeFirst();
    const names: string[] = match ? JSON.parse(match.summary).names : [];
    // A run of their own is theirs under whatever name they had at the time.
    const seat = played.seat ?? (names.length === 1 ? 0 : names.indexOf(standing.name));
    if (seat >= 0) await renameSeat(tx, { id: played.replayId, seat, name, byAdmin: true });
  }
  if (standing.id !== undefined) await renameSender(tx, results, standing.id, name);
  standing.name = name;
  if (standing.id !== undefined) results.adminNames = { ...results.adminNames, [standing.id]: name };
  await replaceResults(tx, id, results);
  return true;
}

/** Newest first. A search looks at the id and the names. */
export async function listResults(db: Database, page: PageQuery): Promise<ResultsRow[]> {
  const standings = isPostgres(db)
    ? sql`json_array_elements(results::json -> 'standings')`
    : sql`json_each(results, '$.standings')`;
  const isFound = containing(db, `value ->> 'name'`, page.search);
  const hasName = sql<boolean>`exists (select 1 from ${standings} where ${isFound})`;
  const rows: ResultsRow[] = [];
  // One at a time, as parsing a page of big parties at once would hold up a tick.
  for (const id of await findPage(db, SEARCHED, page, hasName)) {
    const results = await readResults(db, id);
    if (!results) continue;
    const { playedAt, standings, kind = 'party' } = results;
    rows.push({ id, kind, playedAt, guests: standings.length, winner: standings[0]?.name ?? '' });
  }
  return rows;
}

/** Returns whether there were such results. */
export async function removeResults(db: Database, id: string): Promise<boolean> {
  return (await db.deleteFrom('results').where('id', '=', id).executeTakeFirst()).numDeletedRows > 0;
}

/** The standings of saved results, after someone was renamed, removed or let back. */
export interface ResultsRevision extends Pick<PartyResults, 'standings' | 'teams' | 'finalists'> {
  id: string;
  /** The names under which those who have changed were last saved. */
  formerNames: string[];
}

/** Release 2 gave rows no ids, and kept no `adminNames`. There, a name that the room does not know is an admin's. */
function adminRenamingsIn(saved: SavedResults, { id, standings, formerNames }: ResultsRevision): ResultsRenaming[] {
  const known = new Set([...standings.map(({ name }) => name), ...formerNames]);
  const renamed = saved.standings.filter((row) => row.id === undefined && !known.has(row.name));
  return standings.flatMap(({ name, heats }, row) => {
    const at = renamed.findIndex((each) => isDeepStrictEqual(each.heats, heats));
    const hasOwnRow = at < 0 || saved.standings.some((each) => each.name === name);
    return hasOwnRow ? [] : { id, row, name: renamed.splice(at, 1)[0].name };
  });
}

/** Call inside a transaction. A name that an admin gave is kept, and results that were deleted stay deleted. */
export async function reviseResults(tx: Database, revision: ResultsRevision): Promise<void> {
  const { id, standings, teams, finalists } = revision;
  const results = await lockResults(tx, id);
  if (!results) return;
  const revised = standings.map((each) => ({ ...each, name: results.adminNames?.[String(each.id)] ?? each.name }));
  await replaceResults(tx, id, { ...results, standings: revised, teams, finalists });
  for (const renaming of adminRenamingsIn(results, revision)) await renameInResults(tx, renaming);
}
