// 2UP as others install it, outside this checkout.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, it } from 'vitest';
import { seated, startArcade, ticksOn, verifies } from '../support/arcade.ts';
import { joinParty, openParty } from '../support/parties.ts';
import { cleanUp, ROOT, scratchFolder, until } from '../support/processes.ts';

afterAll(cleanUp);

// Less what the npm that runs the tests has set for itself.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST)/.test(name)),
);
const run = async (cwd, command, ...parameters) =>
  (await promisify(execFile)(command, parameters, { cwd, env, maxBuffer: 1e8 })).stdout;

async function tarball() {
  const folder = scratchFolder();
  await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

/** The working tree as a repository of its own, so that what is not yet committed is tested too. */
async function repository() {
  const folder = scratchFolder();
  const files = (await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(folder, file));
  await run(folder, 'git', 'init', '-q');
  await run(folder, 'git', 'add', '-A');
  await run(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-qm',
    'Test',
  );
  return `git+${pathToFileURL(folder)}`;
}

it.each([
  ['a tarball', tarball],
  ['a git repository', repository],
])(
  'serves the whole game and runs a party when installed from %s, with no build tools or client libraries',
  { timeout: 420_000 },
  async (_what, source) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{}');
    await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());
    expect(await run(folder, 'npx', '--no', '--', 'twoup', '--version')).toMatch(/^\d+\.\d+\.\d+/);
    const unwanted = ['vite', 'tsx', 'esbuild', 'phaser', 'preact', 'zzfx', '@colyseus/sdk', 'vitest'];
    expect(unwanted.filter((name) => existsSync(join(folder, 'node_modules', name)))).toEqual([]);

    const arcade = await startArcade({}, { program: [join(folder, 'node_modules/.bin/twoup')], cwd: folder });
    const script = (await arcade.http('GET', '/')).text.match(/src="\.(\/assets\/.*?\.js)"/)[1];
    for (const path of [script, '/icon-192.png']) expect((await arcade.http('GET', path)).status).toBe(200);
    await ticksOn((await seated(arcade, { game: 'invaders' })).people[0]);

    const { code, organiser } = await openParty(arcade, { games: ['shooter'], final: false });
    const guest = await joinParty(arcade, code, { name: 'Ann' });
    guest.hold({ fire: true });
    organiser.send('start');
    await organiser.stage('practice');
    organiser.send('next');
    await until(() => organiser.state.leaders[0]?.score > 0, 'a guest to score');
    organiser.send('end');
    const resultsId = await until(async () => (await arcade.get(`/api/parties/${code}`)).resultsId, 'the results');
    const [winner] = (await arcade.get(`/api/results/${resultsId}`)).standings;
    expect([winner.name, await verifies(arcade, winner.heats[0].replayId)]).toEqual(['Ann', true]);
  },
);

it('names no registry in its lock file', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toMatch(/"resolved":/);
});
