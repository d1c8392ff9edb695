// Settings, as hosts really write them.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readSettings } from '../../server/core/settings.ts';
import { loadEnvFile } from '../../server/startup/env-file.ts';
import { greeting } from '../../server/startup/greeting.ts';

const folder = mkdtempSync(join(tmpdir(), 'twoup-'));
afterAll(() => rmSync(folder, { recursive: true }));

function settingsFrom(envFile, environment = {}) {
  writeFileSync(join(folder, '.env'), envFile);
  loadEnvFile(join(folder, '.env'), environment);
  return readSettings(environment);
}

it('takes the value inside quotes, and leaves other quotes alone', () => {
  const given = { ADMIN_TOKEN: '"abc"', PORT: "'80'", PUBLIC_URL: '""', ARCADE_NAME: `"Ann's" place` };
  expect(readSettings(given)).toMatchObject({ ADMIN_TOKEN: 'abc', PORT: 80, ARCADE_NAME: `"Ann's" place` });
});

it.each(['CREATE_PASSWORD', 'ADMIN_TOKEN'])('stops at an empty %s, wherever it comes from', (name) => {
  const empty = `${name} is set, but empty`;
  for (const value of ['', '  ', '""']) expect(() => readSettings({ [name]: value })).toThrow(empty);
  for (const value of ['', ' #1club', "''"]) expect(() => settingsFrom(`${name}=${value}\nPORT=80`)).toThrow(empty);
  expect(readSettings({})[name]).toBeUndefined();
});

it('reads .env as Notepad and PowerShell save it, under the real environment', () => {
  const text = 'ARCADE_NAME=Zoë\r\n# The host\r\nPORT=80\r\n  \r\nSecrets\r\nADMIN_TOKEN="a#b"\r\n';
  for (const encoding of ['utf8', 'utf16le']) {
    const settings = settingsFrom(Buffer.from(`\ufeff${text}`, encoding), { PORT: '81' });
    expect(settings).toMatchObject({ ARCADE_NAME: 'Zoë', PORT: 81, ADMIN_TOKEN: 'a#b' });
  }
  for (const encoding of ['latin1', 'utf16le'])
    expect(() => settingsFrom(Buffer.from(text, encoding))).toThrow('.env is not UTF-8');
});

it('reads quotes, comments, repeats and the lines of other programs in .env', () => {
  const lines = [
    ...['OTHER="open', 'DB_PORT=5', 'server.port=6', 'NOTE=the host', 'ADMIN_TOKEN=old'],
    ...["export ARCADE_NAME = Bo's club # ours", `CREATE_PASSWORD='$a "b" #1\\n' # new`, 'ADMIN_TOKEN=new'],
    ...['HOST= # all', '#PORT=1'],
  ];
  expect(settingsFrom(lines.join('\n'))).toMatchObject({
    ARCADE_NAME: "Bo's club",
    CREATE_PASSWORD: '$a "b" #1\\n',
    ADMIN_TOKEN: 'new',
    PORT: 2567,
  });
});

it.each([
  ['CREATE_PASSWORD=#1fan', 'is cut off at the #'],
  ['CREATE_PASSWORD=fan#1', 'is cut off at the #'],
  ['CREATE_PASSWORD="fan', 'has quotes'],
  ['CREATE_PASSWORD=“fan”', 'has quotes'],
  ['CREATE_PASSWORD="my\\name"', 'is not read as it is written'],
  ['CREATE_PASSWORD', 'is named'],
  ['CREATE_PASSWORD fan', 'is named'],
  ['$env:CREATE_PASSWORD="fan"', 'is named'],
  ['- CREATE_PASSWORD=fan', 'is named'],
  ['set CREATE_PASSWORD=fan', 'is named'],
  ['create_password=fan', 'is named'],
  ['CREATE-PASSWORD=fan', 'is named'],
  ['Create password = fan', 'is named'],
  ['ARCADE_NAME=Club CREATE_PASSWORD=fan', 'is named'],
])('stops at %s in .env, and does not open with part of a password or none', (line, cause) => {
  expect(() => settingsFrom(`PORT=80\n${line}\nADMIN_TOKEN="x"`)).toThrow(`.env, line 2: CREATE_PASSWORD ${cause}`);
});

it("stops at a setting that another program's open quote swallows", () => {
  expect(() => settingsFrom('A="open\nCREATE_PASSWORD=fan\nB=shut"')).toThrow('line 2: CREATE_PASSWORD is taken for');
});

it('stops at a DATA_DIR that cannot be meant', () => {
  expect(() => settingsFrom('DATA_DIR="C:\\Users\\nina"')).toThrow("Write it as DATA_DIR='value'");
  const elsewhere = process.platform === 'win32' ? [] : ['C:\\Users\\nina', 'D:/twoup'];
  const mistakes = ['~/twoup', '$HOME/twoup', '%APPDATA%/x', 'a\nb', '"data', 'C:Users', 'sqlite:///x', ...elsewhere];
  for (const DATA_DIR of mistakes) expect(() => readSettings({ DATA_DIR }), DATA_DIR).toThrow(/^DATA_DIR /);
  for (const DATA_DIR of ['data', "/home/zoë/Bo's club", '../PROGRA~1/100%', '/mnt/share$/2up'])
    expect(readSettings({ DATA_DIR }).DATA_DIR).toBe(DATA_DIR);
});

it('greets with what is in force, and with no secret', () => {
  const greet = (given) => greeting(readSettings({ HOST: '127.0.0.1', ...given }), 2567);
  expect(greet({})).toMatch(/Password: +off.*\n +Admin: +off.*\n.*\n +Database: +SQLite/);
  expect(greet({})).toContain(resolve('data'));
  const secrets = { CREATE_PASSWORD: 'hunter2', ADMIN_TOKEN: 'hunter2', REDIS_URL: 'redis://:hunter2@cache' };
  const text = greet({ ...secrets, DATABASE_URL: 'postgres://a:hunter2@db:5432/arcade?password=hunter2' });
  expect(text).toMatch(/Password: +on\n +Admin: +on.*\n.*\n +Database: +PostgreSQL, at db:5432\/arcade\n/);
  expect(text).not.toContain('hunter2');
});
