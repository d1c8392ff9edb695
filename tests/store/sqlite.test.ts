// SQLite's files, as hosts copy and restore them, and as other programs lock them.
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { afterAll, expect, it } from 'vitest';
import { backUp, checkSource } from '../../server/store/backup.ts';
import { openDatabase } from '../../server/store/database.ts';
import { cleanUp, onCleanUp, ROOT, scratchFolder } from '../support/processes.ts';

afterAll(cleanUp);

async function open(DATA_DIR = scratchFolder()) {
  const db = await openDatabase({ DATA_DIR });
  onCleanUp(() => db.destroy());
  const insert = (into, id) => into.insertInto('processes').values({ id, seen_at: 0 }).execute();
  return {
    db,
    DATA_DIR,
    file: join(DATA_DIR, 'twoup.db'),
    save: (id) => db.transaction().execute((tx) => insert(tx, id)),
    saveAlone: (id) => insert(db, id),
    ids: async () => (await db.selectFrom('processes').select('id').orderBy('id').execute()).map(({ id }) => id),
    checkpoint: (mode = 'truncate') => sql.raw(`pragma wal_checkpoint(${mode})`).execute(db),
  };
}

/** A new folder with copies of these files, as a kill would leave them. */
function folderOf({ database, wal }: { database?: string; wal?: string }) {
  const DATA_DIR = scratchFolder();
  if (database) copyFileSync(database, join(DATA_DIR, 'twoup.db'));
  if (wal) copyFileSync(`${wal}-wal`, join(DATA_DIR, 'twoup.db-wal'));
  return DATA_DIR;
}

async function expectRefused(DATA_DIR, cause) {
  const files = ['twoup.db', 'twoup.db-wal'].map((name) => join(DATA_DIR, name)).filter(existsSync);
  const contents = () => files.map((file) => readFileSync(file, 'base64'));
  const before = contents();
  await expect(open(DATA_DIR)).rejects.toThrow(cause);
  await expect(checkSource({ DATA_DIR })).rejects.toThrow();
  expect(contents()).toEqual(before);
}

it.each([
  ['', /twoup\.db is empty \(0 bytes\)/],
  ['\n', /twoup\.db is too short/],
])('refuses a database of %j', async (content, cause) => {
  const DATA_DIR = scratchFolder();
  writeFileSync(join(DATA_DIR, 'twoup.db'), content);
  await expectRefused(DATA_DIR, cause);
});

it("refuses another database's -wal file, and leaves both as they are", async () => {
  const [ours, theirs] = [await open(), await open()];
  await ours.save('ours');
  await ours.checkpoint();
  const foreign = /twoup\.db-wal is from another database/;
  await expectRefused(folderOf({ database: ours.file, wal: theirs.file }), foreign);
  await expectRefused(folderOf({ wal: theirs.file }), /twoup\.db-wal is there without its database/);

  const earlierCopy = join(folderOf({ database: ours.file }), 'twoup.db');
  await ours.save('later');
  await ours.checkpoint();
  const backup = join(scratchFolder(), 'backup.db');
  await backUp(ours, backup);
  await ours.save('latest');
  for (const database of [earlierCopy, backup]) await expectRefused(folderOf({ database, wal: ours.file }), foreign);
});

it('refuses the -wal file of a new or an upgraded arcade beside a database of release 2, which has no stamp', async () => {
  const [database, older] = [2, 1].map((release) => join(ROOT, `tests/releases/${release}/sqlite/twoup.db`));
  for (const theirs of [await open(), await open(folderOf({ database: older }))]) {
    await theirs.save('theirs');
    await expectRefused(folderOf({ database, wal: theirs.file }), /twoup\.db-wal is from another database/);
  }
});

it('takes its own -wal file, whenever it was killed', async () => {
  const live = await open();
  const steps = [
    () => live.save('a'),
    () => live.checkpoint('passive'),
    () => live.saveAlone('b'),
    () => live.save('c'),
    () => live.checkpoint(),
    () => live.save('d'),
  ];
  for (const step of steps) {
    await step();
    const restarted = await open(folderOf({ database: live.file, wal: live.file }));
    expect(await restarted.ids()).toEqual(await live.ids());
  }
});

it.each(['save', 'saveAlone'])('commits again as soon as the lock that failed a %s is gone', async (write) => {
  const ours = await open();
  const other = new Sqlite(ours.file);
  onCleanUp(() => other.close());
  other.exec('begin immediate');
  await expect(ours[write]('during')).rejects.toThrow('database is locked');
  other.exec('rollback');
  await ours.save('after');
  await ours.saveAlone('alone');
  expect(other.prepare('select id from processes order by id').pluck().all()).toEqual(['after', 'alone']);
});
