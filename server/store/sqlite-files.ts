// SQLite takes an empty file for a new database, and writes any -wal file that it finds into the database beside it.
// So the files are checked before it opens them. Their layout is in https://sqlite.org/fileformat2.html.
import { randomInt } from 'node:crypto';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { HostingError } from '../core/settings.ts';

const SMALLEST_DATABASE_BYTES = 512;
const DATABASE_HEADER = { bytes: 100, readVersion: 19, userVersion: 60, applicationId: 68 };
const WAL_HEADER = { bytes: 32, pageSize: 8, salt: 16 };
const FRAME_HEADER = { bytes: 24, page: 0, salt: 8 };
const WAL_MODE = 2;

/**
 * Nothing in a -wal file names its database. So each transaction that changes something puts a new random stamp in the
 * database's header, beside the one before, and the -wal file gets a copy of that header. Release 2 left both 0.
 */
export const stampAfter = (previous: number): string => `pragma application_id = ${previous}; ${newStamp()}`;

export const newStamp = (): string => `pragma user_version = ${randomInt(1, 2 ** 31)}`;

const stampsIn = (header: Buffer): { latest: number; previous: number } => ({
  latest: header.readInt32BE(DATABASE_HEADER.userVersion),
  previous: header.readInt32BE(DATABASE_HEADER.applicationId),
});

async function read(file: FileHandle, position: number, bytes: number): Promise<Buffer | undefined> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(bytes), 0, bytes, position);
  return bytesRead === bytes ? buffer : undefined;
}

/** The versions of the database's header that a -wal file holds. Frames with an older salt are spent. */
async function* headersIn(wal: FileHandle): AsyncGenerator<Buffer> {
  const start = await read(wal, 0, WAL_HEADER.bytes);
  if (!start) return;
  const frameBytes = FRAME_HEADER.bytes + start.readUInt32BE(WAL_HEADER.pageSize);
  for (let at = WAL_HEADER.bytes; ; at += frameBytes) {
    const frame = await read(wal, at, FRAME_HEADER.bytes + DATABASE_HEADER.bytes);
    if (frame?.readBigUInt64BE(FRAME_HEADER.salt) !== start.readBigUInt64BE(WAL_HEADER.salt)) return;
    if (frame.readUInt32BE(FRAME_HEADER.page) === 1) yield frame.subarray(FRAME_HEADER.bytes);
  }
}

async function isForeign(wal: FileHandle, database: FileHandle): Promise<boolean> {
  const header = await read(database, 0, DATABASE_HEADER.bytes);
  // A backup is not in WAL mode, so no -wal file is its own.
  if (header?.[DATABASE_HEADER.readVersion] !== WAL_MODE) return true;
  const stamp = stampsIn(header).latest;
  let sawOthers = false;
  for await (const version of headersIn(wal)) {
    const { latest, previous } = stampsIn(version);
    if (latest === stamp || previous === stamp) return false;
    sawOthers = true;
  }
  // If the header has changed meanwhile, a running server has just written its -wal file back, and begun it again.
  return sawOthers && (await read(database, 0, DATABASE_HEADER.bytes))?.equals(header) === true;
}

async function withFile<T>(path: string, work: (file: FileHandle) => Promise<T>): Promise<T> {
  const file = await open(path);
  return work(file).finally(() => file.close());
}

/**
 * Throws a HostingError if SQLite would lose or damage data by opening `file`. Call it only before this process opens the
 * database: closing a file drops all of a process's locks on it.
 */
export async function checkSqliteFiles(file: string): Promise<void> {
  const walFile = `${file}-wal`;
  const [database, wal] = await Promise.all([file, walFile].map((path) => stat(path).catch(() => undefined)));
  if (database?.isFile() && database.size < SMALLEST_DATABASE_BYTES) {
    const what = database.size === 0 ? 'is empty (0 bytes)' : 'is too short to be a database';
    throw new HostingError(`${file} ${what}, as after a failed copy. Restore a backup, or delete it to start afresh.`);
  }
  if (!wal?.size) return;
  if (!database) {
    throw new HostingError(`${walFile} is there without its database. Put that back, or delete this to start afresh.`);
  }
  if (await withFile(walFile, (log) => withFile(file, (main) => isForeign(log, main)))) {
    throw new HostingError(
      `${walFile} is from another database than ${file}, and would damage it. Move the -wal file out of the folder.`,
    );
  }
}
