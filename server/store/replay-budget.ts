// Keeps replays within REPLAY_BUDGET_MB. Nothing here reads all of them: triggers log each change of size, and a replay
// that is found in a table is marked in `kept_by`, and not looked at again until it has left that table.
import { sql } from 'kysely';
import { sum } from '../../shared/core/maths.ts';
import { DAY_MS } from '../../shared/protocol/daily.ts';
import { type Database, isPostgres } from './database.ts';
import { tableQuery, weekOf } from './scores.ts';

/** Rows to a transaction, so that saving never waits long. */
const BATCH = 100;
/** In `kept_by`, for a replay that is only in its week's table. */
const BY_WEEK = 'week';

/** A literal, so that the partial index is seen to apply. */
const hasReplay = sql<boolean>`replay_bytes > 0`;

const keptBy = (db: Database, keeper: string) =>
  db.selectFrom('matches').where(hasReplay).where('kept_by', '=', keeper);

async function setKeeper(db: Database, rows: { id: string }[], keeper: string): Promise<void> {
  const ids = rows.map(({ id }) => id);
  if (ids.length > 0) await db.updateTable('matches').set({ kept_by: keeper }).where('id', 'in', ids).execute();
}

/** Frees the replays that new scores have pushed out of an all-time table. */
async function releaseDisplaced(tx: Database, board: string, now: number): Promise<void> {
  const kept = await keptBy(tx, board).select('id').execute();
  if (kept.length === 0) return;
  const shown = new Set((await tableQuery(tx, board, 'all', now).select('id').execute()).map(({ id }) => id));
  const displaced = kept.filter(({ id }) => !shown.has(id));
  await setKeeper(tx, displaced, '');
}

/** Adds a batch of logged changes to the total. Returns whether there were any. */
async function applyChanges(tx: Database, now: number): Promise<boolean> {
  const changes = await tx.selectFrom('replay_changes').selectAll().orderBy('id').limit(BATCH).execute();
  if (changes.length === 0) return false;
  const [ids, added] = [changes.map(({ id }) => id), sum(changes.map(({ bytes }) => bytes))];
  await tx.deleteFrom('replay_changes').where('id', 'in', ids).execute();
  await tx
    .updateTable('replay_total')
    .set({ bytes: sql`bytes + ${added}` })
    .execute();
  for (const board of new Set(changes.map(({ board }) => board))) if (board) await releaseDisplaced(tx, board, now);
  return true;
}

/** Frees a batch of the replays that were kept for a week that is over. Returns whether there were any. */
async function releasePastWeeks(tx: Database, now: number): Promise<boolean> {
  const oldest = keptBy(tx, BY_WEEK).select(['id', 'week']).orderBy('played_at');
  const past = (await oldest.limit(BATCH).execute()).filter(({ week }) => week < weekOf(now));
  await setKeeper(tx, past, '');
  return past.length > 0;
}

/** Marks the replays that a board's tables show, and returns how many were new. Today's are too new to be dropped anyway. */
async function keepShown(tx: Database, board: string, now: number): Promise<number> {
  let marked = 0;
  for (const period of ['all', 'week'] as const) {
    const shown = await tableQuery(tx, board, period, now).select(['id', 'kept_by']).execute();
    const unmarked = shown.filter(({ kept_by }) => !kept_by);
    await setKeeper(tx, unmarked, period === 'all' ? board : BY_WEEK);
    marked += unmarked.length;
  }
  return marked;
}

/** Drops or marks a batch of the oldest unmarked replays. Returns whether there were any. */
async function dropOldest(tx: Database, excessBytes: number, now: number): Promise<boolean> {
  const old = keptBy(tx, '').where('played_at', '<', now - DAY_MS);
  const batch = await old.select(['id', 'board', 'replay_bytes']).orderBy('played_at').limit(BATCH).execute();
  const checkedBoards = new Set(['']);
  const doomed: string[] = [];
  let freed = 0;
  for (const { id, board, replay_bytes } of batch) {
    // Marking changes the batch, and is enough work for one transaction.
    if (freed >= excessBytes || (!checkedBoards.has(board) && (await keepShown(tx, board, now)) > 0)) break;
    checkedBoards.add(board);
    doomed.push(id);
    freed += replay_bytes;
  }
  if (doomed.length > 0) {
    await tx.updateTable('matches').set({ replay_bytes: 0 }).where('id', 'in', doomed).execute();
    await tx.deleteFrom('replays').where('id', 'in', doomed).execute();
  }
  return batch.length > 0;
}

/** Drops replays, oldest first, until all fit the budget, or those left are in a table or under a day old. Scores stay. */
export async function pruneReplays(db: Database, budgetBytes: number, now: number): Promise<void> {
  async function step(tx: Database): Promise<boolean> {
    const total = tx.selectFrom('replay_total').select('bytes');
    // The lock makes a cluster's processes take turns, so that they do not each drop the same excess.
    const { bytes } = await (isPostgres(db) ? total.forUpdate() : total).executeTakeFirstOrThrow();
    if (await applyChanges(tx, now)) return true;
    return bytes > budgetBytes && ((await releasePastWeeks(tx, now)) || dropOldest(tx, bytes - budgetBytes, now));
  }
  while (await db.transaction().execute(step));
}
