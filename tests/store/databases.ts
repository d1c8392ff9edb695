// Runs a suite on SQLite and on a real PostgreSQL, with a new database for each test.
import { Migrator, sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe } from 'vitest';
import { isPostgres, openDatabase, sqliteFile, withConnection } from '../../server/store/database.ts';
import { MIGRATIONS } from '../../server/store/migrations/index.ts';
import { postgresMigrationDialect } from '../../server/store/postgres.ts';
import { saveMatch } from '../../server/store/scores.ts';
import { sqliteDialect } from '../../server/store/sqlite.ts';
import { cleanUp, lacks, onCleanUp, scratchFolder } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';

/** A Wednesday. */
export const NOW = Date.parse('2030-01-09T12:00:00Z');
export const DAY = 86_400_000;

/** Its replay is 100 bytes. */
export const match = (id, { names = ['Bo'], score = 1, ...more } = {}) => ({
  ...{ id, board: 'board', byTime: false, playedAt: NOW, score, replay: JSON.stringify({ names }).padEnd(100) },
  ...{ summary: { names, scores: [score], winners: [], ticks: 60 }, ...more },
});

export const save = (db, matches) =>
  db.transaction().execute(async (tx) => {
    for (const each of matches) await saveMatch(tx, each);
  });

export const resultsOf = (names, playedAt = NOW, more = {}) => ({
  ...{ playedAt: new Date(playedAt).toISOString(), heats: [], finalists: 0, finalReplayId: null },
  standings: names.map((name, row) => ({ id: row, place: row + 1, name, bot: false, points: 0, heats: [] })),
  ...more,
});

export function onBothDatabases(suite) {
  afterAll(cleanUp);
  for (const kind of ['SQLite', 'PostgreSQL']) {
    describe.skipIf(kind === 'PostgreSQL' && lacks('initdb'))(kind, () => {
      let postgres: Awaited<ReturnType<typeof startPostgres>>;
      const place = {
        settings: undefined,
        async open() {
          const db = await openDatabase(place.settings);
          onCleanUp(() => db.destroy());
          return db;
        },
        /** Runs `work` on the tables as release 2 had them. */
        asRelease2(work) {
          const { DATABASE_URL: url } = place.settings;
          return withConnection(
            url ? postgresMigrationDialect(url) : sqliteDialect(sqliteFile(place.settings)),
            async (db) => {
              await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo(
                '0004-level-sets',
              );
              await work(db);
            },
          );
        },
      };
      beforeAll(async () => {
        if (kind === 'PostgreSQL') postgres = await startPostgres();
      });
      beforeEach(async () => {
        const url = await postgres?.newDatabase();
        place.settings = { DATA_DIR: scratchFolder(), LEASE_SECONDS: 8, ...(url && { DATABASE_URL: url }) };
      });
      suite(place, kind);
    });
  }
}

/** The queries that `work` makes, each with how many rows it gave. */
export async function queriesOf(db, work) {
  const queries = new Map();
  const watched = db.withPlugin({
    transformQuery({ node, queryId }) {
      queries.set(queryId, { ...db.getExecutor().compileQuery(node, queryId) });
      return node;
    },
    async transformResult({ result, queryId }) {
      queries.get(queryId).rows = result.rows.length;
      return result;
    },
  });
  await work(watched);
  return [...queries.values()];
}

/** The steps of these queries' plans that read a large table without an index. */
export async function scansIn(db, queries) {
  const [explain, scan] = isPostgres(db)
    ? ['explain', /Seq Scan on (matches|replays)\b/]
    : ['explain query plan', /^SCAN (matches|replays)$/];
  const steps = [];
  for (const query of queries) {
    const { rows } = await db.executeQuery({ ...query, sql: `${explain} ${query.sql}` });
    steps.push(...rows.map((row) => row.detail ?? row['QUERY PLAN']).filter((step) => scan.test(step)));
  }
  return steps;
}

export const MATCHES = sql`matches (id, board, standing, day, week, played_at, score, summary, replay_bytes)`;

/** On a busy machine one statement for all the rows would outlast the time that a connection may be silent. */
const ROWS_A_STATEMENT = 1000;

/** Inserts `count` rows, whose `columns` are worked out from `n`, counted from 0. */
export async function insertNumbered(db, table, columns, count) {
  for (let from = 0; from < count; from += ROWS_A_STATEMENT) {
    const [first, last] = [from, Math.min(count, from + ROWS_A_STATEMENT) - 1].map((n) => sql.lit(n));
    await sql`
      insert into ${table}
      with recursive numbers (n) as (select ${first} union all select n + 1 from numbers where n < ${last})
      select ${columns} from numbers`.execute(db);
  }
}

/** Adds `count` matches by Bo, a second apart from 1970 on, each with a replay of 100 bytes, and 100 to a table. */
export async function fill(db, count) {
  const summary = JSON.stringify(match('').summary);
  const columns = sql`'m' || n, 'board' || (n / 100), 1, 0, 0, n * 1000, 1, ${summary}, 100`;
  await insertNumbered(db, MATCHES, columns, count);
  await insertNumbered(db, sql`replays (id, file)`, sql`'m' || n, '{}'`, count);
  if (isPostgres(db)) await sql`analyze`.execute(db);
}
