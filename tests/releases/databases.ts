// Copies of the databases that each release wrote.
import { cpSync } from 'node:fs';
import { startArcade } from '../support/arcade.ts';
import { scratchFolder } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';
import { fixturePath, readFixture } from './fixtures.ts';

/** For each database, the settings that give a server a copy of it. */
const COPIES = {
  sqlite(release) {
    const DATA_DIR = scratchFolder();
    cpSync(fixturePath(release, 'sqlite'), DATA_DIR, { recursive: true });
    return { DATA_DIR };
  },
  async postgres(release) {
    const postgres = await startPostgres();
    const DATABASE_URL = await postgres.newDatabase();
    await postgres.query(readFixture(release, 'postgres.sql'), new URL(DATABASE_URL).pathname.slice(1));
    return { DATABASE_URL };
  },
};

/** The built server, or `program`, on a copy of a database that a release wrote. */
export async function startOnFixture(release, database, settings = {}, program: string | string[] = 'built') {
  return startArcade({ ...(await COPIES[database](release)), ...settings }, { program });
}
