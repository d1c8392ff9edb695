// Which process runs each of the journal's rooms: leases, and taking a room over.
import { sql } from 'kysely';
import { type Database, isPostgres } from './database.ts';
import { readRoomSet } from './loaded-sets.ts';
import type { Tables } from './tables.ts';

export interface StoredRoom {
  code: string;
  watchCode: string;
  epoch: number;
  snapshot: string;
  /** Its level set, as JSON. */
  levels?: string;
  inputs: { ticks: number; inputs: string }[];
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
