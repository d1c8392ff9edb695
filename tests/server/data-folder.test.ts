// A server on SQLite, and what its host does to it and its folder.
import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { seconds } from '../../shared/core/units.ts';
import { cleanEnvironment, keyOf, reach, seated, startArcade, ticksOn, verifies } from '../support/arcade.ts';
import { cleanUp, freePort, launch, onCleanUp, ROOT, scratchFolder, until } from '../support/processes.ts';

afterAll(cleanUp);

const TWOUP = join(ROOT, 'bin/twoup.js');
const onWindows = process.platform === 'win32';

function run([command, ...parameters], settings) {
  const env = { ...cleanEnvironment(), HOST: '127.0.0.1', PORT: '0', ...settings };
  return new Promise((resolve) => {
    const child = execFile(command, parameters, { env, cwd: scratchFolder() }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    );
    onCleanUp(() => child.kill('SIGKILL'));
  });
}
const twoup = (settings, ...words) => run([process.execPath, TWOUP, ...words], settings);

function expectOneLine({ code, out, err }, ...parts) {
  expect([code, out, err.split('\n').length]).toEqual([1, '', 2]);
  for (const part of parts) expect(err).toContain(part);
}

it.concurrent('keeps a second server out of its folder, until it is killed', async () => {
  const arcade = await startArcade();
  const { DATA_DIR } = arcade.env;
  const { code, people } = await seated(arcade, {}, ['Ann']);
  expectOneLine(await twoup({ DATA_DIR }), 'Another 2UP', DATA_DIR);
  await ticksOn(people[0], seconds(1.5));
  await arcade.process.stop('SIGKILL');
  await arcade.start();
  expect((await arcade.room(code)).players).toMatchObject([{ name: 'Ann' }]);
});

it.concurrent.skipIf(onWindows)('stops with one line if its database is read-only, or the disk is full', async () => {
  const arcade = await startArcade();
  const { DATA_DIR } = arcade.env;
  const file = join(DATA_DIR, 'twoup.db');
  await arcade.create({ game: 'snake', mode: 'solo' });
  await arcade.process.stop('SIGTERM');

  const noSpace = ['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, TWOUP];
  expectOneLine(await run(noSpace, { DATA_DIR }), file);

  // Permissions do not stop root. A write version that SQLite does not know makes a file read-only for anyone.
  const WRITE_VERSION = 18;
  writeFileSync(file, readFileSync(file).fill(3, WRITE_VERSION, WRITE_VERSION + 1));
  expectOneLine(await twoup({ DATA_DIR }), file, 'cannot be written', 'readonly');
});

it.concurrent.skipIf(process.platform !== 'linux')('plays on when its log is on a full disk', async () => {
  const env = { ...cleanEnvironment(), HOST: '127.0.0.1', PORT: await freePort(), DATA_DIR: scratchFolder() };
  const server = launch('sh', ['-c', 'exec "$@" >/dev/full', 'sh', process.execPath, TWOUP], { env });
  const arcade = reach(`http://127.0.0.1:${env.PORT}`);
  await until(async () => (await arcade.get('/healthz')).status === 'ready', 'the server to start', 120_000);
  await arcade.create({ game: 'snake', mode: 'solo' });
  expect([await server.stop('SIGTERM'), server.output]).toEqual([0, '']);
});

it.concurrent('is backed up during a match, and the backup restores its scores, replays and rooms', async () => {
  const arcade = await startArcade();
  const { DATA_DIR } = arcade.env;
  const [done, playing] = await Promise.all([seated(arcade, {}, ['Ann']), seated(arcade, {}, ['Bo'])]);
  const { match } = done.people[0].state;
  done.people[0].hold({ fire: true, y: 1 });
  playing.people[0].hold({ fire: true });
  await until(() => match.record === 'saved');
  await ticksOn(playing.people[0], seconds(2));

  const folder = scratchFolder();
  const file = join(folder, "Zoë's backup.db");
  expect(await twoup({ DATA_DIR }, 'backup', file)).toMatchObject({ code: 0, err: '' });
  expect(readdirSync(folder)).toEqual(["Zoë's backup.db"]);
  expectOneLine(await twoup({ DATA_DIR }, 'backup', join(DATA_DIR, 'twoup.db')), 'already exists');

  const restoredTo = scratchFolder();
  copyFileSync(file, join(restoredTo, 'twoup.db'));
  const restored = await startArcade({ DATA_DIR: restoredTo });
  expect(await restored.get('/api/scores?game=puppet')).toMatchObject([{ replayId: match.replayId, names: ['Ann'] }]);
  expect(await verifies(restored, match.replayId)).toBe(true);
  const bo = await restored.join(playing.code, { key: keyOf('Bo') });
  await bo.phase('playing');
  expect(bo.state.seats[0].score).toBeGreaterThan(0);
});

it.concurrent('says why there is no backup, and leaves nothing behind', async () => {
  const [DATA_DIR, folder] = [scratchFolder(), scratchFolder()];
  const file = join(folder, 'backup.db');
  expectOneLine(await twoup({ DATA_DIR }, 'backup', file), 'There is no database', DATA_DIR);
  expectOneLine(await twoup({ DATABASE_URL: 'postgres://127.0.0.1/twoup' }, 'backup', file), 'pg_dump');
  writeFileSync(join(DATA_DIR, 'twoup.db'), 'These are my notes, not a database.'.repeat(100));
  expectOneLine(await twoup({ DATA_DIR }, 'backup', join(folder, 'nowhere/backup.db')), 'There is no folder');
  expectOneLine(await twoup({ DATA_DIR }, 'backup', file), 'not a database');
  expect(readdirSync(folder)).toEqual([]);
});

it.concurrent.skipIf(onWindows)('is backed up by the command that the docs give for systemd', async () => {
  const read = (file) => readFileSync(join(ROOT, file), 'utf8');
  const [, dataFolder] = /^Environment=DATA_DIR=(.+)/m.exec(read('deploy/twoup.service'));
  const [, prefix] = /^ExecStart=.* (\S+)\/node_modules/m.exec(read('deploy/twoup.service'));
  const [, documented] = /^# .*systemd.*\nsudo (.* backup .*)/m.exec(read('docs/hosting.md'));
  const { DATA_DIR } = (await startArcade()).env;
  const folder = scratchFolder();
  const command = documented.replace(dataFolder, DATA_DIR).replace(prefix, installed()).replace('/var/backups', folder);
  expect(await run(['sh', '-c', command], {})).toMatchObject({ code: 0, err: '' });
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600]);
});

function installed() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(TWOUP, join(folder, 'node_modules/.bin/twoup'));
  writeFileSync(join(folder, 'package.json'), '{}');
  return folder;
}

it.concurrent.skipIf(onWindows).each([
  // Without the build step, as other tests are serving what it would replace.
  ['npm', ['start', '--ignore-scripts'], () => ROOT],
  ['npx', ['--no', 'twoup'], installed],
])('drains and exits when %s gets SIGTERM', async (command, words, cwd) => {
  const env = { ...cleanEnvironment(), HOST: '127.0.0.1', PORT: await freePort(), DATA_DIR: scratchFolder() };
  // Its own password, as a developer's .env may have one.
  const npm = launch(command, words, { env: { ...env, CREATE_PASSWORD: 'open' }, cwd: cwd() }, 'SIGTERM');
  const arcade = reach(`http://127.0.0.1:${env.PORT}`);
  const create = () =>
    arcade.http('POST', '/api/rooms', { game: 'snake', mode: 'solo' }, { 'x-arcade-password': 'open' });
  await until(async () => (await create()).status === 201, 'the server to start', 120_000);
  const exitCode = await npm.stop('SIGTERM');
  if (command === 'npm') expect(exitCode).toBe(0);
  // The server shares npm's output, which ends only when both have gone.
  await until(() => npm.child.stdout.readableEnded);
  expect(npm.output).toContain('every room is in the journal');
});
