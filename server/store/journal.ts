// Rooms in the database, so that they outlive their process. Each has one owner, and only its owner's writes count.

import { sql } from 'kysely';
import { DAY_MS } from '../../shared/protocol/daily.ts';
import type { HashedSet } from '../core/level-sets.ts';
import { type Database, insertIfNew, isPostgres } from './database.ts';
import { dropUnusedSets, writeRoomSet } from './loaded-sets.ts';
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
