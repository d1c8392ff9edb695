// Settings and Node, as hosts really have them.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, expect, it, vi } from 'vitest';
import { loadEnvFile } from '../../server/env-file.ts';
import { readSettings } from '../../server/settings.ts';
import { compose } from '../support/cluster.ts';
import { cleanUp, ROOT, scratchFolder } from '../support/processes.ts';

afterAll(cleanUp);

function folderWith(envFile) {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), envFile);
  return folder;
}

it('takes the value inside quotes, and leaves other quotes alone', () => {
  const given = { ADMIN_TOKEN: '"abc"', PORT: "'80'", PUBLIC_URL: '""', ARCADE_NAME: `"Ann's" place` };
  expect(readSettings(given)).toMatchObject({ ADMIN_TOKEN: 'abc', PORT: 80, ARCADE_NAME: `"Ann's" place` });
});

it('reads .env as Notepad saves it, under the real environment', () => {
  const environment = { PORT: '81' };
  const text = '\ufeffARCADE_NAME=Zoë\r\n# A comment\r\nPORT=80\r\n  \r\nSecrets:\r\nADMIN_TOKEN="a#b"\r\n';
  loadEnvFile(join(folderWith(text), '.env'), environment);
  expect(environment).toEqual({ ARCADE_NAME: 'Zoë', PORT: '81', ADMIN_TOKEN: 'a#b' });
  expect(() => loadEnvFile(join(folderWith(Buffer.from(text, 'utf16le')), '.env'), {})).toThrow(/\.env is not UTF-8/);
});

it('reads quotes, comments and the lines of other programs in .env', () => {
  const environment = {};
  const text = `OTHER="open\nexport ARCADE_NAME = Bo's club # ours\nCREATE_PASSWORD='a "b" #1' # new\nHOST=\n#PORT=1`;
  loadEnvFile(join(folderWith(text), '.env'), environment);
  expect(readSettings(environment)).toMatchObject({
    ARCADE_NAME: "Bo's club",
    CREATE_PASSWORD: 'a "b" #1',
    PORT: 2567,
  });
});

it.each([
  'CREATE_PASSWORD=#1fan',
  'CREATE_PASSWORD=fan#1',
  'CREATE_PASSWORD="fan',
  'CREATE_PASSWORD="a "big" fan"',
  'CREATE_PASSWORD=“fan”',
  'CREATE_PASSWORD: fan',
  'set CREATE_PASSWORD=fan',
  'create_password=fan',
])('stops at %s in .env, and does not open with part of a password or none', (line) => {
  const file = join(folderWith(`PORT=80\n${line}\nADMIN_TOKEN="x"`), '.env');
  expect(() => loadEnvFile(file, {})).toThrow(/\.env, line 2: write it as CREATE_PASSWORD="value"/);
});

it('reads .env before it runs a command', () => {
  const options = { cwd: folderWith('DATA_DIR=elsewhere'), env: {}, encoding: 'utf8' };
  const { stderr } = spawnSync(process.execPath, [join(ROOT, 'bin/twoup.js'), 'backup', 'copy.db'], options);
  expect(stderr).toMatch(/no database at .*elsewhere/);
});

it("gives PostgreSQL's driver any Compose password whole", () => {
  const password = 'a/b#c@d?e%';
  const filled = (name) => compose['x-settings'][name].replace(/\$\{POSTGRES_PASSWORD.*?\}/, password);
  vi.stubEnv('PGPASSWORD', filled('PGPASSWORD'));
  const client = new pg.Client(readSettings({ DATABASE_URL: filled('DATABASE_URL') }).DATABASE_URL);
  vi.unstubAllEnvs();
  expect([client.host, client.password]).toEqual(['postgres', password]);
});

it('refuses a Node that cannot build it, and builds again on another that can', () => {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'scripts/prepare.js'), join(folder, 'scripts/prepare.mjs'));
  for (const path of ['dist', 'node_modules/vite/bin']) mkdirSync(join(folder, path), { recursive: true });
  writeFileSync(join(folder, 'node_modules/vite/bin/vite.js'), '');
  const prepareOn = (version) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    const options = { cwd: folder, env: { npm_lifecycle_event: 'prepare' }, encoding: 'utf8' };
    const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, 'scripts/prepare.mjs'], options);
    return `${status} ${stderr.trim()}`;
  };
  for (const version of ['20.18.3', '21.7.3', '22.11.0'])
    expect(prepareOn(version)).toMatch(/^1 2UP needs Node .*\d\.$/);
  expect(['20.19.0', '20.19.0', '22.12.0'].map(prepareOn)).toEqual(['0 Building…', '0 ', '0 Building…']);
  expect(JSON.parse(readFileSync(join(ROOT, 'package.json'))).engines.node).toBe('^20.19.0 || >=22.12.0');
});
