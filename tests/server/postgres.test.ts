// A server on PostgreSQL with no Redis, as platforms and providers run it.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { databaseBytes, openDatabase } from '../../server/store/database.ts';
import { seconds } from '../../shared/core/units.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import { keyOf, seated, startArcade, ticksOn, verifies } from '../support/arcade.ts';
import { cleanUp, lacks, onCleanUp, ROOT, scratchFolder, until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';
import { startPgBouncer, startPostgres } from '../support/services.ts';

const LEASE_SECONDS = 4;

/** The built client as a later release would have it, with another name on its script. */
function laterClient() {
  const clientFolder = scratchFolder();
  cpSync(join(ROOT, 'dist/client'), clientFolder, { recursive: true });
  const page = join(clientFolder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace(/assets\/[\w-]+\.js/, 'assets/later-12345678.js'));
  writeFileSync(join(clientFolder, 'assets/later-12345678.js'), 'export const later = "🕹️";');
  return { clientFolder };
}

describe.concurrent.skipIf(lacks('initdb', 'openssl'))('on PostgreSQL', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres({ tls: true });
  });
  afterAll(cleanUp);

  const through = (port, url) => url.replace(`:${postgres.port}/`, `:${port}/`);

  async function open(DATABASE_URL) {
    const db = await openDatabase({ DATABASE_URL, DATA_DIR: '', LEASE_SECONDS });
    onCleanUp(() => db.destroy());
    return db;
  }

  async function finish(arcade, player) {
    player.hold({ fire: true, y: 1 });
    await until(() => player.state.match.record === 'saved');
    expect(await verifies(arcade, player.state.match.replayId)).toBe(true);
  }

  it('passes rooms to an overlapping process only when the old one lets go', async () => {
    const settings = { DATABASE_URL: await postgres.newDatabase(), LEASE_SECONDS };
    const old = await startArcade(settings);
    const { code, people } = await seated(old, {}, ['Ann']);
    const next = await startArcade(settings);
    await ticksOn(people[0], seconds(LEASE_SECONDS + 2));
    const statusOf = async (path) => (await next.http('GET', path)).status;
    const statuses = await Promise.all([`/api/rooms/${code}`, `/r/${code}`, '/api/rooms/BCDFGH'].map(statusOf));
    expect([statuses, people[0].closedWith]).toEqual([[503, 503, 404], undefined]);

    await old.process.stop('SIGTERM');
    const ann = await next.join(code, { key: keyOf('Ann') });
    expect(people[0].closedWith).toBe(CloseCode.moving);
    expect(ann.state.world.tick).toBeGreaterThanOrEqual(people[0].state.world.tick);
    await finish(next, ann);
  });

  it("serves another release's files while the two overlap", async () => {
    const settings = { DATABASE_URL: await postgres.newDatabase() };
    const [old] = await Promise.all([startArcade(settings), startArcade(settings, laterClient())]);
    const { text, headers } = await old.http('GET', '/assets/later-12345678.js');
    expect([text, headers.get('content-type')]).toEqual([
      'export const later = "🕹️";',
      'text/javascript; charset=utf-8',
    ]);
    expect((await old.http('GET', '/assets/never-12345678.js')).status).toBe(404);
  });

  it('gives up on connections that go silent, shows the trouble, and saves on new ones', async () => {
    const line = await delayingProxy(postgres.port);
    const arcade = await startArcade({ DATABASE_URL: through(line.port, await postgres.newDatabase()) });
    const { people } = await seated(arcade, {}, ['Ann']);
    line.silenceAll();
    const finished = finish(arcade, people[0]);
    await until(async () => (await arcade.get('/healthz')).database === 'failing');
    expect((await arcade.http('GET', '/metrics')).text).toContain('twoup_database_up 0');
    await finished;
    await expect.poll(() => arcade.get('/healthz')).toEqual({ status: 'ready' });
  });

  it.skipIf(lacks('pgbouncer'))('migrates and saves through PgBouncer, and leaves no lock there', async () => {
    const direct = await postgres.newDatabase();
    const DATABASE_URL = through(await startPgBouncer(postgres.port), direct);
    const [db] = await Promise.all([open(DATABASE_URL), open(DATABASE_URL), open(DATABASE_URL)]);
    const locks = sql`select 1 from pg_locks join pg_database on oid = database
      where locktype = 'advisory' and datname = current_database()`;
    expect((await locks.execute(db)).rows).toEqual([]);
    const shown = await db.transaction().execute((tx) => sql`show idle_in_transaction_session_timeout`.execute(tx));
    expect(shown.rows).toEqual([{ idle_in_transaction_session_timeout: '2s' }]);
    const arcade = await startArcade({ DATABASE_URL });
    await finish(arcade, (await seated(arcade, {}, ['Ann'])).people[0]);
  });

  it("takes a provider's own certificate with sslmode=require, and not with verify-full", async () => {
    const url = await postgres.newDatabase();
    const db = await open(`${url}?sslmode=require`);
    expect([await isEncrypted(db), (await databaseBytes(db)) > 1e6]).toEqual([true, true]);
    await expect(open(`${url}?sslmode=verify-full`)).rejects.toThrow(/DATABASE_URL cannot be opened: .*certificate/);
  });

  const isEncrypted = async (db) =>
    (await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db)).rows[0].ssl;

  it.each([
    ['', true],
    ['?application_name=twoup', true],
    ['?sslmode=prefer', true],
    ['?sslmode=disable', false],
  ])('given %j, encrypts where it is offered: %s', async (query, encrypted) => {
    expect(await isEncrypted(await open((await postgres.newDatabase()) + query))).toBe(encrypted);
  });

  it('connects without TLS to a server that has none, unless it is required', async () => {
    const url = await (await startPostgres()).newDatabase();
    for (const query of ['', '?sslmode=prefer', '?sslmode=allow'])
      expect(await isEncrypted(await open(url + query))).toBe(false);
    for (const query of ['?sslmode=require', '?sslmode=verify-full', '?ssl=true'])
      await expect(open(url + query)).rejects.toThrow(/does not support SSL/);
  });

  it('connects without TLS where pg_hba.conf allows only that', async () => {
    const strict = await startPostgres({ tls: true });
    const url = await strict.newDatabase();
    writeFileSync((await strict.query('show hba_file'))[0].hba_file, 'hostnossl all all 127.0.0.1/32 trust');
    await strict.query('select pg_reload_conf()');
    await until(async () => !(await isEncrypted(await open(url))));
  });

  it('does not start on a database that is read-only', async () => {
    const url = await postgres.newDatabase();
    await open(url);
    await postgres.query(`alter database ${new URL(url).pathname.slice(1)} set default_transaction_read_only = on`);
    await expect(open(url)).rejects.toThrow(/DATABASE_URL cannot be written: .*read-only/);
  });
});
