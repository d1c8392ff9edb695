// What a running server does with its database, as its users see it.
import { expect, it } from 'vitest';
import { saveResults } from '../../server/store/results.ts';
import { range } from '../../shared/core/maths.ts';
import { seated, startArcade, ticksOn } from '../support/arcade.ts';
import { until } from '../support/processes.ts';
import { DAY, match, onBothDatabases, resultsOf, save } from './databases.ts';

const ADMIN = { authorization: 'Bearer secret' };

/** Plays a match of two to its end, and resolves once it is saved. */
async function play(arcade, request) {
  const { people } = await seated(arcade, { mode: 'versus', ...request });
  await ticksOn(people[0], 2);
  people[1].hold({ y: 1 });
  await until(() => people[0].state.match.record === 'saved', 'the match to be saved');
  return { people, id: people[0].state.match.replayId };
}

onBothDatabases((place, kind) => {
  const start = (settings = {}) => startArcade({ ...place.settings, ADMIN_TOKEN: 'secret', ...settings });

  it("lists no unlisted room's match, and keeps an admin's rename against the player", async () => {
    const arcade = await start();
    const [unlisted, { people, id }] = await Promise.all([play(arcade, { listed: false }), play(arcade, {})]);
    const recent = () => arcade.get('/api/scores?game=puppet&mode=versus');
    const namesIn = async (replay) => (await arcade.get(`/api/replays/${replay}`)).names;
    expect(await recent()).toMatchObject([{ id }]);
    expect([await namesIn(unlisted.id), await namesIn(id)]).toEqual(Array(2).fill(['Ann', 'Bo']));

    await arcade.http('PATCH', `/api/scores/${id}`, { seat: 0, name: 'Élodie' }, ADMIN);
    await people[0].request('name', 'Annie');
    await people[1].request('name', 'Bob');
    await until(async () => (await namesIn(id))[1] === 'Bob');
    expect([(await recent())[0].names, await namesIn(id)]).toEqual(Array(2).fill(['Élodie', 'Bob']));
    for (const search of ['élodie'.normalize('NFD'), `${arcade.url}/race/${id}?${'x'.repeat(200)}`]) {
      const found = await arcade.http('GET', `/api/admin/scores?${new URLSearchParams({ search })}`, undefined, ADMIN);
      expect(found.json).toMatchObject([{ id }]);
    }
  });

  it('serves results to a crowd, and shows at once what another process changes or removes', async () => {
    const db = await place.open();
    await saveResults(db, 'party', resultsOf(['Rude', 'Bo']));
    const arcade = await start();
    const other = kind === 'SQLite' ? arcade : await start();
    const both = (headers = {}) =>
      Promise.all(['', '.csv'].map((end) => arcade.http('GET', `/api/results/party${end}`, undefined, headers)));
    const crowd = (await Promise.all(range(20).map(() => both()))).flat();
    expect(crowd.filter(({ text }) => !text.includes('Rude'))).toEqual([]);
    expect(crowd[1].headers.get('content-disposition')).toContain('2up-results-2030-01-09.csv');

    // Without a new revision, this is not read: the crowd had one copy.
    await db
      .updateTable('results')
      .set({ results: JSON.stringify(resultsOf(['Rude', 'Cy'])) })
      .execute();
    for (const { text } of await both({ 'accept-encoding': 'identity' })) expect(text).toContain('Bo');
    await other.http('PATCH', '/api/results/party', { row: 0, name: 'Kind' }, ADMIN);
    for (const { text } of await both()) expect(text).toMatch(/Kind.*Cy/s);
    await other.http('DELETE', '/api/results/party', undefined, ADMIN);
    expect((await both()).map(({ status }) => status)).toEqual([404, 404]);
  });

  it('deletes by KEEP_DAYS while idle and by nothing else, and warns of a full disk', async () => {
    const db = await place.open();
    const stored = async (id, playedAt) => {
      await save(db, [match(id, { board: '', playedAt })]);
      await saveResults(db, id, resultsOf(['Bo'], playedAt));
    };
    const ids = async (table) => (await db.selectFrom(table).select('id').orderBy('id').execute()).map(({ id }) => id);
    const status = async (arcade) => (await arcade.http('GET', '/api/admin/status', undefined, ADMIN)).json.database;
    await stored('ancient', 0);
    const keeping = await start({ REPLAY_BUDGET_MB: 0 });
    await until(async () => (await ids('replays')).length === 0);
    expect([await ids('matches'), await ids('results')]).toEqual([['ancient'], ['ancient']]);
    expect((await status(keeping)).disk === null).toBe(kind === 'PostgreSQL');
    await keeping.process.stop();

    await stored('new', Date.now() - DAY);
    const arcade = await start({ KEEP_DAYS: 2, DATABASE_DISK_MB: 50 });
    await until(async () => (await ids('results')).length === 1);
    await stored('due', Date.now() - 2 * DAY);
    await until(async () => (await ids('results')).length === 1 && (await ids('matches')).length === 1);
    expect(await Promise.all(['matches', 'replays', 'results'].map(ids))).toEqual(Array(3).fill(['new']));
    expect(await status(arcade)).toMatchObject({ keepDays: 2, disk: { low: true } });
    expect(await arcade.metric('twoup_disk_low')).toBe(1);
  });
});
