import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { afterAll, expect, it } from 'vitest';
import { seconds } from '../../shared/core/units.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import { keyOf, seated, startArcade, ticksOn, verifies } from '../support/arcade.ts';
import { levelSet } from '../support/level-set.ts';
import { cleanUp, lacks, until } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';

afterAll(cleanUp);

const databaseOf = (arcade) => new Sqlite(join(arcade.env.DATA_DIR, 'twoup.db'), { timeout: 10 });

it.concurrent.each([
  ['SIGTERM', 0],
  ['SIGKILL', seconds(3)],
])('brings a room and its match back after %s', async (signal, mostLost) => {
  const arcade = await startArcade();
  const { code, people } = await seated(arcade, { settings: { difficulty: 'hard' }, rotation: 'stay' });
  for (const name of ['Cy', 'Di']) await (await arcade.join(code, { name, key: keyOf(name) })).request('sit');
  people[1].hold({ fire: true });
  await ticksOn(people[0], seconds(4));
  const exitCode = await arcade.process.stop(signal);
  await until(() => people[0].closedWith);
  const reached = people[0].state.world.tick;
  if (signal === 'SIGTERM') expect([exitCode, people[0].closedWith]).toEqual([0, CloseCode.moving]);
  const stored = readdirSync(arcade.env.DATA_DIR).map((name) =>
    readFileSync(join(arcade.env.DATA_DIR, name), 'latin1'),
  );
  expect([stored.join().includes(code), stored.join().includes(keyOf('Ann'))]).toEqual([true, false]);

  await arcade.start();
  const bo = await arcade.join(code, { key: keyOf('Bo') });
  expect(bo.state.toJSON()).toMatchObject({
    ...{
      phase: 'paused',
      rotation: 'stay',
      settings: [{}, { value: 'hard' }],
      queue: [{ name: 'Cy' }, { name: 'Di' }],
    },
    seats: [
      { name: 'Ann', connected: false },
      { name: 'Bo', sessionId: bo.sessionId },
    ],
  });
  expect(reached - bo.state.world.tick).toBeLessThanOrEqual(mostLost);
  const phases = new Set();
  bo.onStateChange(({ phase }) => phases.add(phase));
  const ann = await arcade.join(code, { key: keyOf('Ann') });
  await until(() => phases.has('countdown'));
  expect(ann.state.host).toBe(ann.sessionId);
  ann.hold({ y: 1 });
  await until(() => ann.state.match.record === 'saved');
  const { replayId } = ann.state.match;

  // Once it is called saved, it survives anything.
  await arcade.process.stop('SIGKILL');
  await arcade.start();
  expect(await arcade.get('/api/scores?game=puppet&mode=coop&difficulty=hard')).toMatchObject([
    { replayId, score: ann.state.seats[1].score },
  ]);
  expect([await verifies(arcade, replayId), await arcade.room(code)]).toMatchObject([
    true,
    { phase: 'results', replayId },
  ]);
});

it.concurrent('restores loaded levels, sets aside a room that cannot be rebuilt, and lets the unvisited expire', async () => {
  const arcade = await startArcade();
  const { code, people } = await seated(arcade, { game: 'breakout' }, ['Ann'], { ready: false });
  const set = (
    await arcade.http('PUT', `/api/rooms/${code}/levels`, levelSet(), { authorization: `Bearer ${keyOf('Ann')}` })
  ).json;
  const [broken, unvisited] = [(await seated(arcade, {})).code, await arcade.create({ game: 'snake', mode: 'solo' })];
  people[0].send('ready');
  await people[0].phase('playing');
  await arcade.process.stop('SIGTERM');
  databaseOf(arcade).exec(`update room_inputs set inputs = 'garbage' where code = '${broken}'`);

  await arcade.start({ timeouts: { emptyRoom: seconds(8) } });
  expect((await arcade.room(unvisited)).phase).toBe('lobby');
  const ann = await arcade.join(code, { key: keyOf('Ann') });
  await ann.phase('playing');
  expect([await arcade.get(`/api/rooms/${code}/levels`), ann.state.levels.current.name]).toEqual([set, 'First']);
  expect(arcade.logs().find(({ room }) => room === broken).msg).toMatch('set aside');
  const left = () => databaseOf(arcade).prepare('select code from rooms where set_aside_at = 0').all();
  await until(() => left().length === 1);
  expect(left()).toEqual([{ code }]);
});

/** Ends a match while the database cannot be written, and then lets it be. */
async function finishDuringOutage(arcade, begin, end) {
  const [{ people }, other] = await Promise.all([seated(arcade, {}, ['Ann']), seated(arcade, {})]);
  const { match } = people[0].state;
  await begin();
  people[0].hold({ y: 1 });
  await until(() => match.record === 'retrying');
  await ticksOn(other.people[0], 60);
  expect([match.replayId, await arcade.metric('twoup_pending_writes')]).toEqual(['', 1]);
  await end();
  await until(() => match.record === 'saved');
  expect(await arcade.get('/api/scores?game=puppet&mode=solo')).toMatchObject([{ replayId: match.replayId }]);
}

it.concurrent('plays on while SQLite is locked, tells the players, and saves the match once', async () => {
  const arcade = await startArcade();
  const db = databaseOf(arcade);
  await finishDuringOutage(
    arcade,
    () => until(() => db.exec('begin immediate') ?? true),
    () => db.exec('rollback'),
  );
});

it.concurrent('does the same while the database refuses a write halfway, as a full disk does', async () => {
  const arcade = await startArcade();
  const run = (sql) => until(() => databaseOf(arcade).exec(sql) ?? true);
  const fill =
    "create trigger no_room before insert on replays begin select raise(rollback, 'database or disk is full'); end";
  await finishDuringOutage(
    arcade,
    () => run(fill),
    () => run('drop trigger no_room'),
  );
});

it.concurrent.skipIf(lacks('initdb'))(
  'does the same while PostgreSQL is down, and says so to whoever asks for scores',
  async () => {
    const postgres = await startPostgres();
    const arcade = await startArcade({ DATABASE_URL: await postgres.newDatabase() });
    await finishDuringOutage(arcade, postgres.stop, async () => {
      expect((await arcade.http('GET', '/api/scores?game=snake')).status).toBe(503);
      await postgres.start();
    });
  },
);

it.concurrent('answers 503 while draining, and gives up on a database that stays away', async () => {
  const arcade = await startArcade();
  await seated(arcade, {}, ['Ann']);
  const db = databaseOf(arcade);
  await until(() => db.exec('begin immediate') ?? true);
  const exited = arcade.process.stop('SIGTERM');
  await until(async () => (await arcade.http('GET', '/healthz')).status === 503);
  expect([await exited, db.inTransaction]).toEqual([1, true]);
});
