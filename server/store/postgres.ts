// PostgreSQL for Kysely. It keeps no state in a session, so that a pooler such as PgBouncer can stand in between.
import type { Socket } from 'node:net';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  type PostgresPool,
} from 'kysely';
import pg from 'pg';

const CONNECT_MS = 3000;
/** A connection that is in use and says nothing for this long is taken for dead. */
const SILENCE_MS = 5000;
/** A migration may build an index, or wait for another process's. */
const MIGRATION_SILENCE_MS = 600_000;
/** The lock that Kysely takes, and so that release 1 does. */
const MIGRATION_LOCK = '3853314791062309107';

function openPool(connectionString: string, silenceMs: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
  });
  const socketOf = (client: pg.PoolClient) => (client as unknown as pg.Client).connection.stream as Socket;
  const idle = new Set<pg.PoolClient>();
  // A broken connection also fails whatever query is on it, which is where it is handled.
  pool.on('error', () => {});
  pool.on('connect', (client) => {
    client.on('error', () => {});
    // The driver's own `query_timeout` would put the dead connection back in the pool.
    socketOf(client).on('timeout', () => {
      const error = new Error(`The database has not answered for ${silenceMs / 1000} s`);
      // Whatever cut this one off has probably cut off the idle ones too.
      for (const each of [client, ...idle]) socketOf(each).destroy(error);
    });
  });
  pool.on('acquire', (client) => {
    idle.delete(client);
    socketOf(client).setTimeout(silenceMs);
  });
  pool.on('release', (_error, client) => {
    idle.add(client);
    socketOf(client).setTimeout(0);
  });
  pool.on('remove', (client) => idle.delete(client));
  return pool;
}

/** A later parameter overrides an earlier one. */
const withPsqlMode = (url: string, sslmode: string): string =>
  `${url}${url.includes('?') ? '&' : '?'}sslmode=${sslmode}&uselibpqcompat=true`;

/** The driver gives this error no code. */
const offersNoTls = ({ message }: Error): boolean => message === 'The server does not support SSL connections';
/** The server's pg_hba.conf allows this user only without TLS, or the two sides have no cipher in common. */
const refusesTls = ({ code = '' }: NodeJS.ErrnoException): boolean => /^(28000|EPROTO|ERR_SSL_.*)$/.test(code);

/** `sslmode=prefer`, which the driver lacks: encrypted, unless the server will not. */
function preferring(encrypted: pg.Pool, plain: pg.Pool): PostgresPool {
  return {
    async connect() {
      // The server is asked again once those connections have gone, as after its restart.
      if (plain.totalCount > 0) return plain.connect();
      return encrypted.connect().catch((error: Error) => {
        if (offersNoTls(error)) return plain.connect();
        if (refusesTls(error)) return plain.connect().catch(() => Promise.reject(error));
        throw error;
      });
    },
    end: async () => void (await Promise.all([encrypted.end(), plain.end()])),
  };
}

/** Reads `sslmode` as `psql` does. Left alone, the driver would not encrypt without one, and would verify with any. */
function poolFor(url: string, silenceMs: number): PostgresPool {
  const { searchParams } = new URL(url);
  // With these, the driver verifies the certificate, and that is not weakened.
  const asksForTls = ['ssl', 'sslrootcert', 'sslcert', 'sslnegotiation'].some((name) => searchParams.has(name));
  const mode = searchParams.get('sslmode') || (asksForTls ? undefined : process.env.PGSSLMODE || 'prefer');
  const open = (sslmode: string): pg.Pool => openPool(withPsqlMode(url, sslmode), silenceMs);
  if (mode === 'prefer' || mode === 'allow') return preferring(open('prefer'), open('disable'));
  if (mode === 'require' || (mode === 'verify-ca' && searchParams.has('sslrootcert'))) return open(mode);
  return openPool(url, silenceMs);
}

/** Leaves the migration lock to the transaction. Kysely's is a session's, which a pooler would never let go of. */
class Adapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

/** Every transaction begins with the statement `first`. */
function dialectOf(pool: PostgresPool, first: string): Dialect {
  class Driver extends PostgresDriver {
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(CompiledQuery.raw(`begin; ${first}`));
    }
  }
  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new Driver({ pool }),
    createAdapter: () => new Adapter(),
  });
}

/** A process that freezes or is cut off inside a transaction must lose its locks before it loses its rooms. */
export const postgresDialect = (url: string, leaseSeconds: number): Dialect =>
  dialectOf(poolFor(url, SILENCE_MS), `set local idle_in_transaction_session_timeout = ${leaseSeconds * 500}`);

export const postgresMigrationDialect = (url: string): Dialect =>
  dialectOf(poolFor(url, MIGRATION_SILENCE_MS), `select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
