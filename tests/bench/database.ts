// A year's data: how much space it takes, and what upgrading, searching, pruning, expiring and downloading it cost.
// Each database starts as release 2 had it, so `--against CHECKOUT` can measure that release instead.
import { Migrator, sql } from 'kysely';
import { databaseBytes, isPostgres, sqliteFile, withConnection } from '../../server/store/database.ts';
import { MIGRATIONS } from '../../server/store/migrations/index.ts';
import { postgresMigrationDialect } from '../../server/store/postgres.ts';
import { saveResults } from '../../server/store/results.ts';
import { saveMatch } from '../../server/store/scores.ts';
import { sqliteDialect } from '../../server/store/sqlite.ts';
import { range } from '../../shared/core/maths.ts';
import { DAY_MS } from '../../shared/protocol/daily.ts';
import { lacks, scratchFolder, until } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';
import { atMost, row, under } from './report.ts';
import { startRig } from './rig.ts';

/** One every 12 s. */
const MATCHES_A_YEAR = 2_600_000;
/** The top 100 of four daily tables a day. */
const KEPT_A_YEAR = 146_000;
const REPLAY_BYTES = 2200;
const PATIENCE_MS = 600_000;
const ADMIN = { authorization: 'Bearer bench' };

const connect = (place, work) =>
  withConnection(
    place.DATABASE_URL ? postgresMigrationDialect(place.DATABASE_URL) : sqliteDialect(sqliteFile(place)),
    work,
  );

/** `count` solo matches over the year up to two days ago, in 1,460 daily tables. The last `replays` have theirs. */
async function fillYear(db, count, replays) {
  await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo('0004-level-sets');
  const [first, gap] = [Date.now() - 367 * DAY_MS, Math.floor((365 * DAY_MS) / count)];
  const [time, score] = [`(${first} + n * ${gap})`, '(n * 7919 % 100000)'];
  const id = isPostgres(db) ? 'substr(md5(n::text), 1, 16)' : 'lower(hex(randomblob(8)))';
  if (!isPostgres(db)) await sql`pragma cache_size = -1000000`.execute(db);
  await sql
    .raw(`insert into matches
      with recursive numbers (n) as (select cast(0 as bigint) union all select n + 1 from numbers where n < ${count - 1})
      select ${id}, 'snake solo 1 2 difficulty=normal length=standard daily=' || (10000 + n * 1460 / ${count}), ${score},
        ${time} / ${DAY_MS}, (${time} / ${DAY_MS} + 3) / 7, ${time}, ${score},
        '{"names":["Brave Otter"],"scores":[' || ${score} || '],"winners":[],"ticks":10000}',
        case when n >= ${count - replays} then ${REPLAY_BYTES} else 0 end
      from numbers`)
    .execute(db);
  await sql`insert into replays select id, ${'x'.repeat(REPLAY_BYTES)} from matches where replay_bytes > 0`.execute(db);
  if (isPostgres(db)) await sql`analyze`.execute(db);
}

/** The time that `work` takes, and the server's CPU time in it. PostgreSQL's own is not counted. */
async function costOf(rig, work) {
  const before = await rig.ask();
  await work();
  const after = await rig.ask();
  return { seconds: (after.at - before.at) / 1000, cpuMs: after.cpuMs - before.cpuMs };
}

/** The same, and how a score page that is asked for over and over fares meanwhile. */
async function effectOf(rig, work) {
  let [done, slowestMs, refused] = [false, 0, 0];
  const working = costOf(rig, work).finally(() => {
    done = true;
  });
  while (!done) {
    const began = performance.now();
    if ((await rig.http('GET', '/api/scores?game=snake')).status !== 200) refused++;
    slowestMs = Math.max(slowestMs, performance.now() - began);
  }
  return { ...(await working), slowestMs, refused };
}

async function search(place, start) {
  await connect(place, (db) => fillYear(db, MATCHES_A_YEAR, 0));
  const began = performance.now();
  const rig = await start({});
  const [startSeconds, { cpuMs }] = [(performance.now() - began) / 1000, await rig.ask()];
  await rig.get('/api/scores?game=snake');
  const find = (text) => rig.http('GET', `/api/admin/scores?search=${text}`, undefined, ADMIN);
  const alone = await costOf(rig, () => find('élodie'));
  const { slowestMs, refused } = await effectOf(rig, () => Promise.all(['él', 'élo', 'élodie'].map(find)));
  return [
    row('bytes a score, with its indexes', (await connect(place, databaseBytes)) / MATCHES_A_YEAR),
    row('first start, with the migrations, s', startSeconds, under(30)),
    row("the server's CPU time in that, s", cpuMs / 1000),
    row('a search that finds nothing, s', alone.seconds),
    row('slowest score page during three, ms', slowestMs, under(200)),
    row('score pages refused during three', refused, atMost(0)),
  ];
}

async function prune(place, start) {
  await connect(place, (db) => fillYear(db, KEPT_A_YEAR, KEPT_A_YEAR));
  const rows = [];
  for (const [round, name] of ['the first time', 'after that'].entries()) {
    const ids = [`a${round}`, `b${round}`];
    await connect(place, async (db) => {
      const summary = { names: ['Bo'], scores: [0], winners: [], ticks: 1 };
      for (const id of ids)
        await saveMatch(db, {
          id,
          board: '',
          byTime: false,
          playedAt: Date.now() - 1.5 * DAY_MS,
          score: 0,
          summary,
          replay: '{}',
        });
    });
    const rig = await start({ REPLAY_BUDGET_MB: 100 });
    const left = (db) => db.selectFrom('replays').select('id').where('id', 'in', ids).execute();
    const dropped = (db) => until(async () => (await left(db)).length === 0, 'pruning', PATIENCE_MS);
    const { cpuMs } = await costOf(rig, () => connect(place, dropped));
    rows.push(
      row(`dropping two replays behind ${KEPT_A_YEAR} kept, ${name}, CPU ms`, cpuMs, round ? under(200) : undefined),
    );
    await rig.process.stop();
  }
  return rows;
}

async function expire(place, start) {
  await connect(place, (db) => fillYear(db, KEPT_A_YEAR, KEPT_A_YEAR));
  const rig = await start({ KEEP_DAYS: 180 });
  const old = (db) =>
    db
      .selectFrom('matches')
      .select('id')
      .where('played_at', '<', Date.now() - 181 * DAY_MS);
  const isErased = async (db) =>
    isPostgres(db) || (await db.selectFrom('free_space').selectAll().execute())[0].erased_at;
  const isDone = async (db) => !(await old(db).limit(1).executeTakeFirst()) && isErased(db);
  const { seconds, slowestMs } = await effectOf(rig, () =>
    connect(place, (db) => until(() => isDone(db), 'expiry', PATIENCE_MS)),
  );
  return [
    row(`setting KEEP_DAYS to delete half of ${KEPT_A_YEAR} matches with replays, s`, seconds),
    row('slowest score page meanwhile, ms', slowestMs),
  ];
}

async function download(place, start) {
  const heats = range(10).map(() => ({ game: 'snake' }));
  const standings = range(500).map((guest) => ({
    ...{ place: guest + 1, name: `Brave Otter ${guest}`, bot: false, points: 1000 - guest },
    heats: heats.map((_, heat) => ({
      score: guest * heat,
      points: guest % 100,
      replayId: crypto.randomUUID().slice(-16),
    })),
  }));
  const results = { playedAt: new Date().toISOString(), heats, standings, finalists: 0, finalReplayId: null };
  const rig = await start({});
  await connect(place, (db) => saveResults(db, 'party', results));
  await rig.join(await rig.create({ game: 'snake', mode: 'versus', seats: 2, bots: 2 }), { watch: true });
  const rows = [row('results of 500 guests and 10 heats, bytes', JSON.stringify(results).length)];
  for (const path of ['results/party', 'results/party.csv']) {
    const before = await rig.metric('twoup_lost_ticks_total');
    const fetchOne = async () => (await fetch(`${rig.url}/api/${path}`)).arrayBuffer();
    const { cpuMs } = await costOf(rig, () => Promise.all(range(200).map(fetchOne)));
    const lost = (await rig.metric('twoup_lost_ticks_total')) - before;
    rows.push(row(`200 × ${path}: CPU ms`, cpuMs), row(`200 × ${path}: ticks lost`, lost, atMost(0)));
  }
  return rows;
}

export async function run({ only = '', against }) {
  const rows = [];
  for (const kind of lacks('initdb') ? ['SQLite'] : ['SQLite', 'PostgreSQL']) {
    for (const measure of [search, prune, expire, download]) {
      if (!`${kind} ${measure.name}`.includes(only)) continue;
      const place =
        kind === 'SQLite'
          ? { DATA_DIR: scratchFolder() }
          : { DATABASE_URL: await (await startPostgres({ fsync: true })).newDatabase() };
      let rig: Awaited<ReturnType<typeof startRig>>;
      const start = async (settings) => {
        rig = await startRig('twoup', { ...place, ...settings }, against);
        return rig;
      };
      rows.push(...(await measure(place, start)).map((each) => ({ ...each, name: `${kind}: ${each.name}` })));
      await rig.process.stop();
    }
  }
  return rows;
}
