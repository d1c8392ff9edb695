// Writes the newest release's fixtures, by playing on a built checkout of it. README.md has the command.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findProgram } from '../../../scripts/programs.ts';
import { startArcade } from '../../support/arcade.ts';
import { cleanUp } from '../../support/processes.ts';
import { startPostgres } from '../../support/services.ts';
import { startOnFixture } from '../databases.ts';
import { fixturePath, NEWEST } from '../fixtures.ts';
import { ADMIN_TOKEN, SECTIONS } from '../probes/index.ts';
import { readResults, readRoom, readSavedSet, readTable, rejoinParty } from '../stored-data.ts';
import { useBrowser } from './browser.ts';
import { playEvening } from './evening.ts';

const checkout = resolve(process.argv[2]);
const program = [join(checkout, 'bin/twoup.js')];
const write = (name, text) => writeFileSync(fixturePath(NEWEST, name), `${text}\n`);

const READERS = {
  tables: readTable,
  savedSets: readSavedSet,
  results: readResults,
  rooms: readRoom,
  cups: readRoom,
  parties: async (arcade, code) => (await rejoinParty(arcade, code)).found,
};

/** What the release itself finds in a fixture. */
async function recordContents(database, played) {
  const arcade = await startOnFixture(NEWEST, database, {}, program);
  const contents = {};
  for (const [kind, read] of Object.entries(READERS))
    contents[kind] = await Promise.all(played[kind].map((each) => read(arcade, each)));
  await arcade.process.stop();
  write(`${database}.json`, JSON.stringify(contents));
}

async function recordSqlite() {
  const arcade = await startArcade({}, { program });
  write('browser.json', JSON.stringify(await useBrowser(arcade, checkout)));
  const played = await playEvening(arcade);
  cpSync(join(arcade.env.DATA_DIR, 'twoup.db'), fixturePath(NEWEST, 'sqlite/twoup.db'));
  await recordContents('sqlite', played);
}

async function recordPostgres() {
  const postgres = await startPostgres();
  const DATABASE_URL = await postgres.newDatabase();
  const played = await playEvening(await startArcade({ DATABASE_URL }, { program }));
  // The database also keeps a copy of the built client, of which one small file is enough.
  const allButOne = 'delete from assets where name <> (select name from assets order by length(base64) limit 1)';
  await postgres.query(allButOne, new URL(DATABASE_URL).pathname.slice(1));
  const pgDump = join(dirname(realpathSync(findProgram('initdb'))), 'pg_dump');
  const dump = execFileSync(pgDump, ['--inserts', '--no-owner', DATABASE_URL], { encoding: 'utf8' });
  // Less comments and psql's own commands, so that any client can run it.
  write('postgres.sql', dump.replace(/^(--.*|\\.*|)\n/gm, '').trim());
  await recordContents('postgres', played);
}

async function recordInterface() {
  const arcade = await startOnFixture(NEWEST, 'sqlite', { ADMIN_TOKEN }, program);
  for (const [name, list] of Object.entries(SECTIONS))
    write(`interface/${name}.txt`, [...new Set(await list(arcade))].join('\n'));
}

const PARTS = { postgres: recordPostgres, sqlite: recordSqlite, interface: recordInterface };
const asked = process.argv.slice(3);

mkdirSync(fixturePath(NEWEST, 'interface'), { recursive: true });
try {
  for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[part]();
} finally {
  await cleanUp();
}
