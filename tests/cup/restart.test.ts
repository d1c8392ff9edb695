import { afterAll, expect, it } from 'vitest';
import { keyOf, seated, startArcade, ticksOn, verifies } from '../support/arcade.ts';
import { cleanUp, until } from '../support/processes.ts';

afterAll(cleanUp);

const ADMIN_TOKEN = 'a-token-for-the-cup-test';
const ADMIN = { authorization: `Bearer ${ADMIN_TOKEN}` };

it('carries a cup through kill -9, saves its results once, and lets an admin change a name in them', async () => {
  const arcade = await startArcade({ ADMIN_TOKEN }, { timeouts: { cupResults: 15 } });
  let { code, people } = await seated(arcade, { mode: 'coop' }, ['Ann', 'Bo'], { ready: false });
  const state = () => people[0].state;
  async function crash() {
    await arcade.process.stop('SIGKILL');
    await arcade.start();
    people = await Promise.all(['Ann', 'Bo'].map((name) => arcade.join(code, { key: keyOf(name) })));
  }
  async function winOne() {
    await until(() => state().cup.stage === 'standings');
    for (const person of people) person.send('ready');
    await people[0].phase('playing');
    await ticksOn(people[0], 2);
    people[1].hold({ y: 1 });
    await until(() => state().phase !== 'playing');
    people[1].hold({});
  }

  await people[0].request('cup', { games: ['puppet', 'puppet'] });
  await winOne();
  await until(async () => (await arcade.room(code)).replayId);
  await crash();
  expect(state().cup.toJSON()).toMatchObject({ played: 1, players: [{ name: 'Bo', points: 100 }, { points: 10 }] });
  await winOne();
  await until(() => state().cup.resultsId);
  const { resultsId } = state().cup;
  await crash();
  // The last match's results may still be up.
  await until(() => state().cup.stage === 'podium');
  expect(state().cup.resultsId).toBe(resultsId);

  const admin = (method, path, body?) => arcade.http(method, `/api/${path}`, body, ADMIN);
  expect((await admin('GET', 'admin/results')).json).toMatchObject([{ id: resultsId, kind: 'cup', winner: 'Bo' }]);
  await people[0].request('name', 'Annie');
  const results = () => arcade.get(`/api/results/${resultsId}`);
  await until(async () => (await results()).standings[1].name === 'Annie');

  const path = `results/${resultsId}`;
  expect((await arcade.http('PATCH', `/api/${path}`, { row: 0, name: 'X' })).status).toBe(401);
  expect((await admin('PATCH', path, { row: 2, name: 'X' })).status).toBe(404);
  expect((await admin('PATCH', path, { row: 0, name: ' ' })).status).toBe(400);
  expect((await admin('PATCH', path, { row: 0, name: 'Bob' })).json).toEqual({ name: 'Bob' });
  const [champion] = (await results()).standings;
  expect(champion).toMatchObject({ name: 'Bob', points: 200 });
  for (const { replayId } of champion.heats) {
    expect(JSON.parse((await arcade.http('GET', `/api/replays/${replayId}`)).text).names).toEqual(['Annie', 'Bob']);
    expect(await verifies(arcade, replayId)).toBe(true);
  }
  const csv = (await arcade.http('GET', `/api/${path}.csv`)).text;
  expect(csv).toMatch(/Match 2 \(puppet\) points.*\r\n1,"?Bob"?,200,/);

  const left = () => arcade.get(`/api/results?ids=${resultsId},<b>`);
  expect(await left()).toEqual([resultsId]);
  await admin('DELETE', path);
  expect(await left()).toEqual([]);
});
