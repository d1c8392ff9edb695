// Settings and Node, as hosts really have them.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, expect, it, vi } from 'vitest';
import { readSettings } from '../../server/core/settings.ts';
import { compose } from '../support/cluster.ts';
import { cleanUp, ROOT, scratchFolder } from '../support/processes.ts';

afterAll(cleanUp);

it('reads .env before it runs a command', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), 'DATA_DIR=elsewhere');
  const options = { cwd, env: {}, encoding: 'utf8' };
  const { stderr } = spawnSync(process.execPath, [join(ROOT, 'bin/twoup.js'), 'backup', 'copy.db'], options);
  expect(stderr).toMatch(/no database at .*elsewhere/);
});

it('has Compose pass on a secret only if it is set, and never replace an empty one', () => {
  expect(compose['x-settings']).toMatchObject({ CREATE_PASSWORD: null, ADMIN_TOKEN: null });
  expect(JSON.stringify(compose)).not.toMatch(/(PASSWORD|TOKEN):-/);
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
  for (const path of ['dist', 'node_modules/vite/bin', 'node_modules/tsx/dist', 'scripts/text'])
    mkdirSync(join(folder, path), { recursive: true });
  for (const tool of ['vite/bin/vite.js', 'tsx/dist/cli.mjs']) writeFileSync(join(folder, 'node_modules', tool), '');
  writeFileSync(join(folder, 'scripts/text/compile.js'), 'exports.compileText = () => {};');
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
