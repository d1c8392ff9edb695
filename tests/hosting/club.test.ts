// An arcade as a club runs it: with a name, a password and an admin, behind a proxy.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json as readJson } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { listMatches } from '../../server/store/score-admin.ts';
import { keyOf, reach, startArcade, verifies } from '../support/arcade.ts';
import { levelSet } from '../support/level-set.ts';
import { cleanUp, lacks, onCleanUp, scratchFolder, until } from '../support/processes.ts';
import { saveScore } from '../support/saved-score.ts';
import { startCaddy } from '../support/services.ts';

const ADMIN = { authorization: 'Bearer secret' };
const PASSWORD = { 'x-arcade-password': encodeURIComponent('пароль') };
const SOLO = { game: 'breakout', mode: 'solo' };

let arcade: Awaited<ReturnType<typeof startArcade>>;
const open = async (path, body) => (await arcade.http('POST', path, body, PASSWORD)).json;
const asAdmin = (method, path, body?) => arcade.http(method, `/api/${path}`, body, ADMIN);

beforeAll(async () => {
  const DATA_DIR = scratchFolder();
  await saveScore(DATA_DIR, 'first', 'Rude');
  const club = { ARCADE_NAME: '<Zoë> & Co', CREATE_PASSWORD: 'пароль', ADMIN_TOKEN: '"secret"' };
  arcade = await startArcade({ ...club, DATA_DIR, TRUST_PROXY: 1, LEVELS_BUDGET_MB: 0.005 });
});
afterAll(cleanUp);

it('puts its name in titles, previews and the web manifest, as text', async () => {
  const { code } = await open('/api/rooms', SOLO);
  const name = '&#60;Zoë&#62; &#38; Co';
  expect((await arcade.http('GET', '/admin')).text).toContain(`<title>${name}</title>`);
  expect((await arcade.http('GET', `/r/${code}`)).text).toContain(`"og:title" content="Breakout · Solo · ${name}"`);
  expect((await arcade.get('/manifest.webmanifest')).name).toBe('<Zoë> & Co');
});

it('needs the password to open or save anything, and not to join', async () => {
  for (const path of ['/api/rooms', '/api/parties', '/api/quick', '/api/levels', '/API/Rooms/'])
    expect((await arcade.http('POST', path, SOLO)).status, path).toBe(401);
  const asCurlSendsIt = { 'x-arcade-password': Buffer.from('пароль').toString('latin1') };
  const { json } = await arcade.http('POST', '/api/rooms', SOLO, asCurlSendsIt);
  expect((await arcade.join(json.code)).state.phase).toBe('lobby');
});

it('limits wrong passwords by address, whatever port the proxy adds', async () => {
  const tryFrom = async (address, password) =>
    (await arcade.http('POST', '/api/rooms', SOLO, { ...password, 'x-forwarded-for': address })).status;
  for (let port = 1; port <= 20; port++)
    expect(await tryFrom(`203.0.113.7:${port}`, { 'x-arcade-password': 'guess' })).toBe(401);
  expect([await tryFrom('203.0.113.7:99', PASSWORD), await tryFrom('203.0.113.8:99', PASSWORD)]).toEqual([429, 201]);
});

it('answers a request that offers h2c as any other, body and all', async () => {
  const headers = { ...PASSWORD, connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  for (const _onTheSameConnection of [1, 2]) {
    const sent = request(`${arcade.url}/api/rooms`, { method: 'POST', headers }).end(JSON.stringify(SOLO));
    expect(await readJson((await once(sent, 'response'))[0])).toMatchObject(SOLO);
  }
});

it('saves a level set under one id, plays it, and removes it', async () => {
  const save = (file) => arcade.http('POST', '/api/levels', file, PASSWORD);
  const [first, again] = [await save(levelSet()), await save(levelSet().replaceAll('\n', '\r\n'))];
  const { id } = first.json;
  expect([first.status, again.status, again.json]).toEqual([201, 200, { id, url: `${arcade.url}/walls/${id}` }]);
  const { code } = await open('/api/rooms', { ...SOLO, levels: id });
  expect(await arcade.get(`/api/levels/${id}`)).toMatchObject(await arcade.get(`/api/rooms/${code}/levels`));
  expect((await arcade.join(code)).state.levels.current.name).toBe('First');
  for (const wrong of [{ mode: 'versus' }, { game: 'snake' }, { daily: true }, { levels: 'none' }])
    expect((await open('/api/rooms', { ...SOLO, levels: id, ...wrong })).error.message).toMatch(/^levels: /);
  expect((await save('{"not": "levels"}')).status).toBe(400);
  const large = levelSet() + levelSet().replace('Version: 1.00\n', '').repeat(3);
  expect((await save(large)).json.error).toMatchObject({ code: 'full', message: expect.stringContaining('0.005 MB') });
  expect((await asAdmin('DELETE', `levels/${id}`)).status).toBe(204);
  expect((await arcade.http('GET', `/api/levels/${id}`)).status).toBe(404);
});

it('keeps every admin route behind the token', async () => {
  const reads = ['status', 'scores', 'results', 'levels', 'scores.csv', 'backup'].map((name) => `GET admin/${name}`);
  for (const route of [...reads, 'POST admin/notice', 'PATCH scores/first', 'DELETE levels/a', 'DELETE results/a']) {
    const [method, path] = route.split(' ');
    expect((await arcade.http(method, `/api/${path}?token=secret`)).status, route).toBe(401);
  }
});

it('shows the admin unlisted rooms and parties, and sends a notice to everyone in them', async () => {
  const rooms = [await open('/api/rooms', { ...SOLO, listed: false }), await open('/api/parties', { key: keyOf('a') })];
  const people = await Promise.all(rooms.map(({ code }) => arcade.join(code)));
  const { json: status } = await asAdmin('GET', 'admin/status');
  expect(status.rooms.map(({ code }) => code)).toEqual(expect.arrayContaining(rooms.map(({ code }) => code)));
  expect(status).toMatchObject({ processes: [{ rooms: status.rooms.length }], database: { trouble: null } });
  expect((await asAdmin('POST', 'admin/notice', { text: 'Bell in\n5' })).json).toEqual({
    people: status.processes[0].players + status.processes[0].spectators,
    missedRooms: 0,
  });
  for (const { heard } of people)
    await until(() => heard.some(({ code, message }) => code === 'announcement' && message === 'Bell in 5'));
});

it('changes a name on a score, whose replay still verifies, and gives it in the CSV and the backup', async () => {
  expect((await asAdmin('PATCH', 'scores/first', { seat: 0, name: '=1+1' })).json).toEqual({ name: '=1+1' });
  expect([(await arcade.get('/api/replays/first')).names, await verifies(arcade, 'first')]).toEqual([['=1+1'], true]);
  expect((await asAdmin('GET', 'admin/scores.csv')).text).toMatch(/^Match,.*\r\nfirst,.*,snake,solo,1,.*,'=1\+1,\d+,/);
  const DATA_DIR = scratchFolder();
  const backup = await fetch(`${arcade.url}/api/admin/backup`, { headers: ADMIN });
  writeFileSync(join(DATA_DIR, 'twoup.db'), Buffer.from(await backup.arrayBuffer()));
  const restored = await openDatabase({ DATA_DIR });
  onCleanUp(() => restored.destroy());
  expect(await listMatches(restored, { search: '', offset: 0 })).toMatchObject([{ names: ['=1+1'] }]);
});

it.skipIf(lacks('caddy'))(
  "works behind deploy/Caddyfile, which does not pass on a visitor's own X-Forwarded-For",
  async () => {
    const front = reach(await startCaddy(arcade.env.PORT));
    const { json } = await front.http('POST', '/api/rooms', SOLO, PASSWORD);
    expect(json.url).toBe(`${front.url}/r/${json.code}`);
    expect((await front.join(json.code, { name: 'Ann' })).state.seats[0].name).toBe('Ann');
    const statuses = [];
    for (let last = 1; last <= 11; last++) {
      const headers = { authorization: 'Bearer guess', 'x-forwarded-for': `198.51.100.${last}` };
      statuses.push((await front.http('GET', '/api/admin/status', undefined, headers)).status);
    }
    expect(statuses.slice(-2)).toEqual([401, 429]);
  },
);
