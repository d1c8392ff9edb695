import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Dialect, type InsertObject, Kysely, Migrator, PostgresAdapter, sql } from 'kysely';
import { HostingError, type Settings } from '../core/settings.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { sqliteDialect } from './sqlite.ts';
import { checkSqliteFiles, newStamp } from './sqlite-files.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

/** The settings that say where the database is. */
export type Location = Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>;

export const isPostgres = (db: Database): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

/** Returns whether the row was new. One whose key is there already changes nothing. */
export async function insertIfNew<T extends keyof Tables>(db: Database, table: T, row: InsertObject<Tables, T>) {
  const insert = db.insertInto(table).values(row);
  const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirstOrThrow();
  return Boolean(result.numInsertedOrUpdatedRows);
}

export const sqliteFile = ({ DATA_DIR }: Location): string => resolve(DATA_DIR, 'twoup.db');

const nameOf = ({ DATABASE_URL }: Location): string => `The database in ${DATABASE_URL ? 'DATABASE_URL' : 'DATA_DIR'}`;

/** The line that the host sees when the database `cannot` do something at start-up. */
export function databaseError(location: Location, cannot: string, error: unknown): HostingError {
  if (error instanceof HostingError) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  // A URL may hold a password, so it is never shown.
  const file = location.DATABASE_URL ? '' : ` (${sqliteFile(location)})`;
  return new HostingError(`${nameOf(location)} cannot ${cannot}: ${message || code}${file}.`);
}

/** Runs `work` on a connection of its own. */
export async function withConnection<T>(dialect: Dialect, work: (db: Database) => Promise<T>): Promise<T> {
  const db = new Kysely<Tables>({ dialect });
  try {
    return await work(db);
  } finally {
    await db.destroy().catch(() => {});
  }
}

/** SQLite's write-ahead log holds old copies of pages. Returns false if a reader, such as a backup, was in the way. */
export async function emptyWriteAheadLog(db: Database): Promise<boolean> {
  return (await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db)).rows[0].busy === 0;
}

async function migrate(db: Database, location: Location): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (tables.some(({ name }) => name === 'kysely_migration')) {
    const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
    if (rows.some(({ name }) => !MIGRATIONS[name])) {
      throw new HostingError(`${nameOf(location)} is from a newer 2UP, and was left as it is. Upgrade to use it.`);
    }
  }
  try {
    if (!isPostgres(db)) {
      // Before there is a -wal file, so that the database's own file has a stamp from the start.
      if ((await databaseBytes(db)) === 0) await sql.raw(newStamp()).execute(db);
      await sql`pragma journal_mode = wal`.execute(db);
    }
    const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
    if (error) throw error;
    // The log may hold the stamp 0, by which it would seem to belong to any database of release 1 or 2.
    if (!isPostgres(db)) await emptyWriteAheadLog(db);
    // A database that is read-only or full opens like any other. Only a write tells.
    await db.transaction().execute(async (tx) => {
      await tx.insertInto('processes').values({ id: 'write check', seen_at: 0 }).execute();
      await tx.deleteFrom('processes').where('id', '=', 'write check').execute();
    });
  } catch (error) {
    throw databaseError(location, 'be written', error);
  }
}

/** Opens PostgreSQL, or else SQLite, and brings it up to date. Throws a HostingError. */
export async function openDatabase(settings: Location & Pick<Settings, 'LEASE_SECONDS'>): Promise<Database> {
  const { DATABASE_URL: url, DATA_DIR, LEASE_SECONDS } = settings;
  const update = (db: Database): Promise<void> => migrate(db, settings);
  try {
    if (url) {
      // Loaded only here, so that a server on SQLite starts sooner.
      const { postgresDialect, postgresMigrationDialect } = await import('./postgres.ts');
      await withConnection(postgresMigrationDialect(url), update);
      return new Kysely<Tables>({ dialect: postgresDialect(url, LEASE_SECONDS) });
    }
    mkdirSync(DATA_DIR, { recursive: true });
    await checkSqliteFiles(sqliteFile(settings));
    const db = new Kysely<Tables>({ dialect: sqliteDialect(sqliteFile(settings)) });
    await update(db).catch(async (error: unknown) => {
      await db.destroy().catch(() => {});
      throw error;
    });
    return db;
  } catch (error) {
    throw databaseError(settings, 'be opened', error);
  }
}

/** What the database takes on disk. */
export async function databaseBytes(db: Database): Promise<number> {
  const query = isPostgres(db)
    ? sql<{ bytes: unknown }>`select pg_database_size(current_database()) as bytes`
    : sql<{ bytes: unknown }>`select page_count * page_size as bytes from pragma_page_count(), pragma_page_size()`;
  return Number((await query.execute(db)).rows[0].bytes);
}
