// Rooms in the database, so that they outlive their process. Each has one owner, and only its owner's writes count.

import { sql } from 'kysely';
import { DAY_MS } from '../../shared/protocol/daily.ts';
import type { HashedSet } from '../core/level-sets.ts';
import { type Database, insertIfNew, isPostgres } from './database.ts';
import { dropUnusedSets, readRoomSet, writeRoomSet } from './loaded-sets.ts';
import { type DecidedResults, type ResultsRevision, reviseResults, saveResults } from './results.ts';
import { type FinishedMatch, type Renaming, renameSeat, saveMatch } from './scores.ts';
import type { Tables } from './tables.ts';

/** Rows to a statement. Building a longer one would hold up a tick. */
const BATCH = 50;
const SET_ASIDE_KEPT_MS = 7 * DAY_MS;

/** What has changed in one room since it was last written. */
export interface Entry {
  code: string;
  watchCode: string;
  epoch: number;
  isNew: boolean;
  snapshot?: string;
  /** A set that has been loaded, or null if none is any more. */
  levels?: HashedSet | null;
  /** The stored inputs from this tick on belong to a match that is over, or are being written again as one row. */
  dropInputsFrom?: number;
  inputs?: Omit<Tables['room_inputs'], 'code'>;
  finished: FinishedMatch[];
  results?: DecidedResults[];
  amendments?: (Renaming | ResultsRevision)[];
  /** The room has closed, or this process is handing it back. */
  end?: 'closed' | 'released';
}

export interface StoredRoom {
  code: string;
  watchCode: string;
  epoch: number;
  snapshot: string;
  /** Its level set, as JSON. */
  levels?: string;
  inputs: { ticks: number; inputs: string }[];
}

async function forget(db: Database, codes: string[]): Promise<void> {
  for (const table of ['room_inputs', 'room_levels', 'rooms'] as const) {
    await db.deleteFrom(table).where('code', 'in', codes).execute();
  }
}

async function writeEntry(
  tx: Database,
  { code, isNew, snapshot, levels, dropInputsFrom, finished, results = [], end }: Entry,
): Promise<void> {
  for (const match of finished) await saveMatch(tx, match);
  for (const each of results) await saveResults(tx, each.id, each.results);
  if (end === 'closed') return forget(tx, [code]);
  if (snapshot) await tx.updateTable('rooms').set({ snapshot }).where('code', '=', code).execute();
  if (dropInputsFrom !== undefined) {
    await tx.deleteFrom('room_inputs').where('code', '=', code).where('first_tick', '>=', dropInputsFrom).execute();
  }
  if (levels !== undefined && (levels || !isNew)) await tx.deleteFrom('room_levels').where('code', '=', code).execute();
  if (levels) await writeRoomSet(tx, code, levels);
  if (end === 'released') await tx.updateTable('rooms').set({ owner: '' }).where('code', '=', code).execute();
}

/**
 * Writes every entry in one transaction, so that a match is saved exactly when its room forgets it. Writing the same
 * again is harmless. Returns the epoch of each room that `owner` holds; entries for any other were not written.
 */
export function writeJournal(db: Database, owner: string, entries: Entry[]): Promise<Map<string, number>> {
  return db.transaction().execute(async (tx) => {
    for (const { code, watchCode, epoch } of entries.filter(({ isNew }) => isNew))
      await insertIfNew(tx, 'rooms', { code, watch_code: watchCode, epoch, owner, snapshot: '', set_aside_at: 0 });
    const owned = tx.selectFrom('rooms').select(['code', 'epoch']).where('owner', '=', owner);
    // The row locks are the fence: no takeover can come between this check and the commit. SQLite locks it all anyway.
    const rows = await (isPostgres(db) ? owned.forUpdate() : owned).execute();
    const ownedEpochs = new Map(rows.map(({ code, epoch }) => [code, epoch]));
    const allowed = entries.filter(({ code, epoch }) => ownedEpochs.get(code) === epoch);
    for (const entry of allowed) await writeEntry(tx, entry);
    // Last, as a party amends the replay of its final, which another room saves.
    for (const each of allowed.flatMap(({ amendments = [] }) => amendments))
      await ('seat' in each ? renameSeat(tx, each) : reviseResults(tx, each));
    if (allowed.some(({ levels, end }) => levels !== undefined || end === 'closed')) await dropUnusedSets(tx);
    const inputs = allowed.flatMap(({ code, inputs, end }) => (inputs && end !== 'closed' ? { code, ...inputs } : []));
    for (let at = 0; at < inputs.length; at += BATCH) {
      await tx
        .insertInto('room_inputs')
        .values(inputs.slice(at, at + BATCH))
        .onConflict((conflict) =>
          conflict
            .columns(['code', 'first_tick'])
            .doUpdateSet({ ticks: sql`excluded.ticks`, inputs: sql`excluded.inputs` }),
        )
        .execute();
    }
    return ownedEpochs;
  });
}

/** PostgreSQL's own clock, so that machines whose clocks differ still agree on who is alive. */
const databaseNow = sql<number>`extract(epoch from clock_timestamp()) * 1000`;

export async function renewLease(db: Database, owner: string): Promise<void> {
  await db
    .insertInto('processes')
    .values({ id: owner, seen_at: databaseNow })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at: databaseNow }))
    .execute();
}

/** Which rooms may be taken: all, those handed back, or also those whose owner has been silent for so many ms. */
export type Orphans = 'all' | 'released' | number;

function isOrphan(db: Database, orphans: Orphans) {
  if (typeof orphans !== 'number') return orphans === 'all' ? sql<boolean>`1 = 1` : sql<boolean>`owner = ''`;
  const alive = db.selectFrom('processes').select('id').where('seen_at', '>', sql<number>`${databaseNow} - ${orphans}`);
  return sql<boolean>`owner not in ${alive}`;
}

export type Claimable = Pick<Tables['rooms'], 'code' | 'watch_code' | 'epoch' | 'owner'>;

const journalled = (db: Database) =>
  db.selectFrom('rooms').select(['code', 'watch_code', 'epoch', 'owner']).where('set_aside_at', '=', 0);

export function findOrphans(db: Database, orphans: Orphans): Promise<Claimable[]> {
  return journalled(db).where(isOrphan(db, orphans)).execute();
}

export function findOwned(db: Database, owner: string): Promise<Claimable[]> {
  return journalled(db).where('owner', '=', owner).execute();
}

/** By either code. A room that is in the journal is running, or about to be taken over. */
export function findJournalled(db: Database, code: string): Promise<Claimable | undefined> {
  return journalled(db)
    .where((row) => row.or([row('code', '=', code), row('watch_code', '=', code)]))
    .executeTakeFirst();
}

/** Takes a room over, unless another process was quicker, its owner is back, or `accepts` declines its snapshot. */
export function claimRoom(
  db: Database,
  owner: string,
  { code, watchCode, epoch }: Pick<StoredRoom, 'code' | 'watchCode' | 'epoch'>,
  orphans: Orphans,
  accepts: (snapshot: string) => boolean = () => true,
): Promise<StoredRoom | undefined> {
  return db.transaction().execute(async (tx) => {
    const orphan = journalled(tx)
      .select('snapshot')
      .where('code', '=', code)
      .where('epoch', '=', epoch)
      .where(isOrphan(tx, orphans));
    const row = await (isPostgres(db) ? orphan.forUpdate() : orphan).executeTakeFirst();
    if (!row || !accepts(row.snapshot)) return undefined;
    await tx
      .updateTable('rooms')
      .set({ owner, watch_code: watchCode, epoch: epoch + 1 })
      .where('code', '=', code)
      .execute();
    const levels = await readRoomSet(tx, code);
    const inputs = tx
      .selectFrom('room_inputs')
      .select(['ticks', 'inputs'])
      .where('code', '=', code)
      .orderBy('first_tick');
    return { code, watchCode, epoch: epoch + 1, snapshot: row.snapshot, levels, inputs: await inputs.execute() };
  });
}

/** Hands back whatever `owner` still holds: rooms that it had claimed, and not yet rebuilt. */
export async function releaseAll(db: Database, owner: string): Promise<void> {
  await db.updateTable('rooms').set({ owner: '' }).where('owner', '=', owner).execute();
}

/** Keeps a room that cannot be rebuilt for a week, to be looked at, and out of everyone's way. */
export async function setAside(db: Database, code: string, now: number): Promise<void> {
  await db.updateTable('rooms').set({ set_aside_at: now, owner: '' }).where('code', '=', code).execute();
}

/** Deletes the rooms that were set aside before that time. Returns whether there were any. */
export async function forgetSetAside(db: Database, before: number): Promise<boolean> {
  const old = db.selectFrom('rooms').select('code').where('set_aside_at', '>', 0).where('set_aside_at', '<', before);
  const codes = (await old.limit(BATCH).execute()).map(({ code }) => code);
  if (codes.length === 0) return false;
  await db.transaction().execute(async (tx) => {
    await forget(tx, codes);
    await dropUnusedSets(tx);
  });
  return true;
}

/** Clears out old set-aside rooms and the leases of processes long gone. */
export async function tidyJournal(db: Database, now: number): Promise<void> {
  const before = now - SET_ASIDE_KEPT_MS;
  while (await forgetSetAside(db, before));
  await db.deleteFrom('processes').where('seen_at', '<', before).execute();
}
