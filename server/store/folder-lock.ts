import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import Sqlite from 'libsql';
import { HostingError } from '../core/settings.ts';
import { databaseError, type Location } from './database.ts';

/** Time for a process that has just been killed to go. */
const WAIT_MS = 1000;

/**
 * Keeps other servers out of DATA_DIR until the function that this returns is called. Node has no call for a file lock,
 * so this is SQLite's, on an empty file. The system lets go of it however the process ends, so it is never stale.
 */
export function lockFolder(location: Location): () => void {
  const folder = resolve(location.DATA_DIR);
  try {
    mkdirSync(folder, { recursive: true });
    const lock = new Sqlite(resolve(folder, 'twoup.lock'), { timeout: WAIT_MS });
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return () => lock.close();
  } catch (error) {
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw databaseError(location, 'be written', error);
    throw new HostingError(`Another 2UP is using the folder ${folder}. Stop it, or set DATA_DIR to another folder.`);
  }
}
