import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Dialect, Kysely, Migrator, PostgresAdapter, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { type Settings, StartError } from '../settings.ts';
import { sqliteDialect } from './sqlite.ts';
import { MIGRATIONS, type Tables } from './tables.ts';

export type Database = Kysely<Tables>;

export const isPostgres = (db: Database): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

function postgresDialect(connectionString: string, leaseSeconds: number): Dialect {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 3000,
    keepAlive: true,
    // A process that freezes inside a transaction must lose its locks before it loses its rooms.
    idle_in_transaction_session_timeout: leaseSeconds * 500,
  });
  // A broken connection also fails whatever query is on it, which is where it is handled.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

async function migrate(db: Database, setting: string): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (tables.some(({ name }) => name === 'kysely_migration')) {
    const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
    if (rows.some(({ name }) => !MIGRATIONS[name])) {
      throw new StartError(`The database in ${setting} is from a newer 2UP, and was left as it is. Upgrade to use it.`);
    }
  }
  if (!isPostgres(db)) await sql`pragma journal_mode = wal`.execute(db);
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}

/** Opens PostgreSQL, or else SQLite, and brings it up to date. Throws a StartError. */
export async function openDatabase(
  settings: Pick<Settings, 'DATABASE_URL' | 'DATA_DIR' | 'LEASE_SECONDS'>,
): Promise<Database> {
  const { DATABASE_URL, DATA_DIR, LEASE_SECONDS } = settings;
  const setting = DATABASE_URL ? 'DATABASE_URL' : 'DATA_DIR';
  let db: Database | undefined;
  try {
    if (!DATABASE_URL) mkdirSync(DATA_DIR, { recursive: true });
    const dialect = DATABASE_URL
      ? postgresDialect(DATABASE_URL, LEASE_SECONDS)
      : sqliteDialect(join(DATA_DIR, 'twoup.db'));
    db = new Kysely<Tables>({ dialect });
    await migrate(db, setting);
    return db;
  } catch (error) {
    await db?.destroy().catch(() => {});
    if (error instanceof StartError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartError(`The database in ${setting} cannot be opened: ${message || code}.`);
  }
}
