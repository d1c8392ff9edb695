// The built `twoup` command.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readSettings, SETTING_NAMES } from '../../server/core/settings.ts';
import { snake } from '../../shared/games/snake/index.ts';
import { cleanEnvironment, startArcade } from '../support/arcade.ts';
import { levelSet } from '../support/level-set.ts';
import { recordBots, setupFor } from '../support/matches.ts';
import { cleanUp, freePort, ROOT, scratchFolder } from '../support/processes.ts';

afterAll(cleanUp);

function twoup(parameters, settings = {}) {
  const options = { cwd: scratchFolder(), env: { ...cleanEnvironment(), HOST: '127.0.0.1', PORT: '0', ...settings } };
  return new Promise((resolve) => {
    execFile(process.execPath, [join(ROOT, 'bin/twoup.js'), ...parameters], options, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    );
  });
}

function fileOf(content) {
  const path = join(scratchFolder(), 'a file');
  writeFileSync(path, content);
  return path;
}

it('prints its help and version, and says what it does not understand', async () => {
  expect(await twoup(['--help'])).toMatchObject({ code: 0, out: expect.stringContaining('twoup verify FILE') });
  expect((await twoup(['--version'])).out).toBe(`${JSON.parse(readFileSync(join(ROOT, 'package.json'))).version}\n`);
  for (const words of [['serve'], ['--port', '80'], ['verify']]) {
    expect(await twoup(words)).toMatchObject({ code: 2, err: expect.stringMatching(/^.*twoup --help.*\n$/) });
  }
});

it('verifies a replay, and fails one that is forged, cut off or missing', async () => {
  const replay = recordBots(snake, setupFor(snake, 'solo', { settings: { length: 'quick' } }));
  const [score] = JSON.parse(replay).scores;
  expect(await twoup(['verify', fileOf(replay)])).toMatchObject({
    code: 0,
    out: expect.stringContaining(`${score}  Bot 1`),
  });
  for (const [path, message] of [
    [fileOf(replay.replace(`"scores":[${score}]`, '"scores":[123456]')), /claims 123456/],
    [fileOf(replay.slice(0, 200)), /cut off/],
    [fileOf(Buffer.alloc(5e6)), /over 4 MB/],
    ['nowhere', /no such file/],
  ]) {
    expect(await twoup(['verify', path])).toMatchObject({ code: 1, err: expect.stringMatching(message) });
  }
});

it('lists a level set, and gives the line at which one is unreadable', async () => {
  const { levels, warnings } = JSON.parse((await twoup(['levels', fileOf(levelSet()), '--json'])).out);
  expect([levels[0], levels.length, warnings.length > 0]).toEqual([
    { name: 'First', author: 'Zoë', bricks: 20 },
    4,
    true,
  ]);
  expect(await twoup(['levels', fileOf(levelSet().slice(0, 900))])).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringMatching(/line \d+/i),
  });
});

it.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'example.com'],
  ['PUBLIC_URL', 'https://example.com/?a'],
  ['TRUST_PROXY', 'maybe'],
  ['DATABASE_URL', 'mysql://user:hunter2@host/db'],
  ['REDIS_URL', 'redis://127.0.0.1'],
  ['PROCESS_PATH', 'p 1'],
  ['REPLAY_BUDGET_MB', '-1'],
  ['LOG_LEVEL', 'loud'],
  ['MAX_ROOMS', '0'],
])('names %s when it is %j', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*hunter2)`));
});

it('stops with one plain line for a bad setting, a port in use or a database that is not there', async () => {
  const { env } = await startArcade({}, { program: 'built' });
  for (const [settings, line] of [
    [{ PORT: 'x' }, /^PORT must be.*\n$/],
    [{ PORT: env.PORT }, /^Port \d+ is in use.*\n$/],
    [{ DATA_DIR: fileOf('') }, /^The database in DATA_DIR.*\n$/],
    [
      { DATABASE_URL: `postgres://a:hunter2@127.0.0.1:${await freePort()}/b` },
      /^The database in DATABASE_URL(?!.*hunter2).*\n$/,
    ],
  ]) {
    expect(await twoup([], settings)).toEqual({ code: 1, out: '', err: expect.stringMatching(line) });
  }
});

it('prints its links and a QR code, and gives out PUBLIC_URL', async () => {
  const arcade = await startArcade({ PUBLIC_URL: 'https://example.com/arcade/' }, { program: 'built' });
  expect(arcade.process.output).toMatch(
    /http:\/\/localhost:\d+\/arcade\n[\s\S]*https:\/\/example.com\/arcade\n[\s\S]*▀/,
  );
  const { json } = await arcade.http('POST', '/arcade/api/rooms', { game: 'snake', mode: 'solo' });
  expect(json.url).toBe(`https://example.com/arcade/r/${json.code}`);
});

it('documents every setting', () => {
  const docs = ['hosting', 'limits'].map((name) => readFileSync(join(ROOT, `docs/${name}.md`), 'utf8')).join();
  expect(SETTING_NAMES.filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
});
