// Opens the files that record.ts wrote.
import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { startArcade } from '../support/arcade.ts';
import { scratchFolder } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';

const fixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export const readFixture = (name) => readFileSync(fixturePath(name), 'utf8');

/** For each database, the settings that give a server a copy of it. */
const COPIES = {
  sqlite() {
    const DATA_DIR = scratchFolder();
    cpSync(fixturePath('sqlite'), DATA_DIR, { recursive: true });
    return { DATA_DIR };
  },
  async postgres() {
    const postgres = await startPostgres();
    const DATABASE_URL = await postgres.newDatabase();
    await postgres.query(readFixture('postgres.sql'), new URL(DATABASE_URL).pathname.slice(1));
    return { DATABASE_URL };
  },
};

/** The built server, or `program`, on a copy of a database that release 1 wrote. */
export async function startOnFixture(database, settings = {}, program: string | string[] = 'built') {
  return startArcade({ ...(await COPIES[database]()), ...settings }, { program });
}
