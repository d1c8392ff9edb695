// What reaches public pages and the log, through a real server.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { keyOf, seated, startArcade } from '../support/arcade.ts';
import { levelSet } from '../support/level-set.ts';
import { cleanUp, until } from '../support/processes.ts';

const ADMIN_TOKEN = 'a-long-enough-admin-token';
const ADMIN = { authorization: `Bearer ${ADMIN_TOKEN}` };
const RUDE_SET = levelSet().replace('Walled in', 'c0ck');

/** Prints as a library would, when the test says so. */
const NOISY_LIBRARY = `process.on('SIGUSR2', () => { console.warn('two\\nlines'); process.emitWarning('deprecated'); })`;

let arcade: Awaited<ReturnType<typeof startArcade>>;
beforeAll(async () => {
  const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent(NOISY_LIBRARY)}`;
  arcade = await startArcade({ ADMIN_TOKEN, NODE_OPTIONS, LOG_LEVEL: 'info' });
});

afterAll(cleanUp);

it("keeps an admin's rename, whatever the player does in the room, and after a restart", async () => {
  const { code, people } = await seated(arcade, { game: 'puppet', mode: 'coop' });
  const [ann] = people;
  ann.hold({ y: 1 });
  const id = await until(() => ann.state.match.record === 'saved' && ann.state.match.replayId);
  await arcade.http('PATCH', `/api/scores/${id}`, { seat: 0, name: 'Fixed' }, ADMIN);
  await ann.request('name', 'Mine');
  await arcade.process.stop('SIGTERM');
  await arcade.start();

  const back = await arcade.join(code, { key: keyOf('Ann') });
  expect([back.state.phase, back.state.match.record, back.state.match.replayId]).toEqual(['results', 'saved', id]);
  await back.request('name', 'Mine again');
  // Renamings are written in order, so once Bo's is in, Ann's have been tried.
  await (await arcade.join(code, { key: keyOf('Bo') })).request('name', 'Bob');
  const names = async () => JSON.parse((await arcade.http('GET', `/api/replays/${id}`)).text).names;
  await until(async () => (await names())[1] === 'Bob');
  expect(await names()).toEqual(['Fixed', 'Bob']);
});

it('saves no level set with an obscene name, and hides that name in one that is only played', async () => {
  const refused = await arcade.http('POST', '/api/levels', RUDE_SET);
  expect([refused.status, refused.json.error.message]).toEqual([400, expect.stringContaining('name of level 2')]);
  const { code } = await seated(arcade, { game: 'breakout', mode: 'solo' }, ['Ann'], { ready: false });
  await arcade.http('PUT', `/api/rooms/${code}/levels`, RUDE_SET, { authorization: `Bearer ${keyOf('Ann')}` });
  const { levels } = await arcade.get(`/api/rooms/${code}/levels`);
  expect(levels.slice(0, 2)).toMatchObject([{ name: 'First' }, { name: '***' }]);
});

it.skipIf(process.platform === 'win32')('logs what libraries print as JSON', async () => {
  const { process: server } = arcade;
  const from = server.output.length;
  server.child.kill('SIGUSR2');
  await until(() => /deprecated.*\n/.test(server.output));
  const lines = server.output.slice(from).trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(
    expect.arrayContaining(['two\nlines', 'warning from Node']),
  );
});
