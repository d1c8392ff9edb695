import { existsSync } from 'node:fs';
import { access, chmod, constants, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { sql } from 'kysely';
import { HostingError } from '../core/settings.ts';
import { type Location, sqliteFile, withConnection } from './database.ts';
import { sqliteDialect } from './sqlite.ts';
import { checkSqliteFiles } from './sqlite-files.ts';

/** For a process that has not opened the database. Throws a HostingError. */
export async function checkSource(location: Location): Promise<void> {
  if (location.DATABASE_URL) return;
  const source = sqliteFile(location);
  await access(source, constants.R_OK).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'EACCES') throw new HostingError(`This user may not read ${source}. Run the backup with sudo.`);
    throw new HostingError(
      `There is no database at ${source}. Set DATA_DIR as for the server: under systemd, to /var/lib/twoup.`,
    );
  });
  await checkSqliteFiles(source);
}

/**
 * Copies the SQLite database, as it is at one moment, to a new file. It has its own connection and thread, so matches
 * go on being saved. SQLite's `.backup` starts again after every write, and so never ends while one is in play.
 */
export async function backUp(location: Location, file: string): Promise<void> {
  const [source, target] = [sqliteFile(location), resolve(file)];
  if (location.DATABASE_URL) throw new HostingError('DATABASE_URL is set, and PostgreSQL is backed up with pg_dump.');
  if (!existsSync(source)) throw new HostingError(`There is no database at ${source}.`);
  if (existsSync(target)) throw new HostingError(`${target} already exists, and was left as it is. Name a new file.`);
  if (!existsSync(dirname(target))) throw new HostingError(`There is no folder ${dirname(target)}.`);
  let folder: string | undefined;
  try {
    // Written under another name, so that a copy that was cut short is never taken for a backup.
    folder = await mkdtemp(`${target}.partial-`);
    const partial = join(folder, 'twoup.db');
    await withConnection(sqliteDialect(source), (db) => sql`vacuum into ${partial}`.execute(db));
    // It holds names and room codes, and may be put in a folder that anyone can read.
    await chmod(partial, 0o600);
    await rename(partial, target);
  } catch (error) {
    throw new HostingError(`${source} could not be copied to ${target}: ${(error as Error).message}.`);
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
