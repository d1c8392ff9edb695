import { afterAll, expect, it } from 'vitest';
import { JournalCursor } from '../../server/persistence/journal-cursor.ts';
import { readAsset, storeAssets } from '../../server/store/assets.ts';
import { databaseBytes, openDatabase } from '../../server/store/database.ts';
import { writeJournal } from '../../server/store/journal.ts';
import { claimRoom } from '../../server/store/ownership.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { Log } from '../../shared/replay/log.ts';
import { cleanUp, onCleanUp, scratchFolder } from '../support/processes.ts';

afterAll(cleanUp);

async function open() {
  const db = await openDatabase({ DATA_DIR: scratchFolder(), LEASE_SECONDS: 8 });
  onCleanUp(() => db.destroy());
  return db;
}

it('keeps a long log whole in few rows, though writes fail before or after they commit', async () => {
  const db = await open();
  const log = new Log(1);
  const room = { snapshot: () => ({}), levels: () => undefined, inputs: () => ({ id: 'match', log }) };
  const cursor = new JournalCursor('BCDFGH', room, 0, () => {});
  // Among these are writes that merge rows, which come every twelfth time.
  const [lost, unanswered] = [
    [3, 11, 26],
    [0, 12, 17, 25],
  ];
  for (const write of range(40)) {
    for (const tick of range(seconds(5))) log.record([(write + tick) % 7]);
    const { entry, done } = cursor.due();
    if (!lost.includes(write)) await writeJournal(db, 'one', [entry]);
    if (lost.includes(write) || unanswered.includes(write)) cursor.markUncertain(entry);
    else done();
  }
  const { inputs } = await claimRoom(db, 'two', { code: 'BCDFGH', epoch: 0 }, 'all');
  const read = new Log(1);
  for (const row of inputs) read.append(Buffer.from(row.inputs, 'base64'), row.ticks);
  expect([read.ticks, read.encode()]).toEqual([log.ticks, log.encode()]);
  expect(inputs.length).toBeLessThan(6);
});

it('writes the levels that a new room opens with, and not those of a rebuilt one', () => {
  const room = { snapshot: () => ({}), levels: () => ({ hash: 'hash', set: ['wall'] }), inputs: () => undefined };
  const firstWrite = (epoch) => new JournalCursor('BCDFGH', room, epoch, () => {}).due().entry.levels;
  expect([firstWrite(0), firstWrite(1)]).toEqual([room.levels(), undefined]);
});

it('keeps the files of the four builds that started last', async () => {
  const db = await open();
  const empty = await databaseBytes(db);
  for (const [now, build] of [...'abcdae'].entries())
    await storeAssets(db, build, new Map([[`${build}.js`, () => Buffer.alloc(10_000, build)]]), now);
  const found = await Promise.all(
    [...'abcde'].map(async (build) => (await readAsset(db, `${build}.js`))?.toString()[0]),
  );
  expect([found, (await databaseBytes(db)) - empty > 40_000]).toEqual([['a', undefined, 'c', 'd', 'e'], true]);
});
