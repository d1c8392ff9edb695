import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { type Database, openDatabase } from '../../server/store/database.ts';
import { writeJournal } from '../../server/store/journal.ts';
import { claimRoom } from '../../server/store/ownership.ts';
import { range } from '../../shared/core/maths.ts';
import { cleanUp, lacks, onCleanUp, scratchFolder } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';

afterAll(cleanUp);

const setOf = (hash) => ({ hash, set: { levels: [], warnings: [hash] } });
const entry = (code, more) => ({ code, epoch: 0, isNew: false, finished: [], ...more });
const opening = (code, hash) => entry(code, { isNew: true, snapshot: '{}', levels: setOf(hash) });

for (const kind of ['SQLite', 'PostgreSQL']) {
  describe.skipIf(kind === 'PostgreSQL' && lacks('initdb'))(`the journal's level sets on ${kind}`, () => {
    let postgres: Awaited<ReturnType<typeof startPostgres>> | undefined;
    let db: Database;
    const stored = async () =>
      (await db.selectFrom('loaded_sets').select('hash').orderBy('hash').execute()).map(({ hash }) => hash);
    const setIn = async (code) => JSON.parse((await claimRoom(db, 'next', { code, epoch: 0 }, 'all')).levels);

    beforeAll(async () => {
      if (kind === 'PostgreSQL') postgres = await startPostgres();
    });
    beforeEach(async () => {
      const settings = { DATA_DIR: scratchFolder(), DATABASE_URL: await postgres?.newDatabase(), LEASE_SECONDS: 8 };
      const opened = await openDatabase(settings);
      onCleanUp(() => opened.destroy());
      db = opened;
    });

    it('are stored once, and go with the last room that closes, unloads or replaces them', async () => {
      const rooms = [opening('A', 'one'), opening('B', 'one'), opening('C', 'two'), opening('D', 'three')];
      await writeJournal(db, 'owner', rooms);
      expect(await stored()).toEqual(['one', 'three', 'two']);
      await writeJournal(db, 'owner', [entry('A', { end: 'closed' }), entry('C', { levels: null })]);
      expect(await stored()).toEqual(['one', 'three']);
      await writeJournal(db, 'owner', [entry('D', { levels: setOf('four') })]);
      expect(await stored()).toEqual(['four', 'one']);
      expect([await setIn('B'), await setIn('D')]).toEqual([setOf('one').set, setOf('four').set]);
    });

    it('are still read from the copy that an earlier release wrote', async () => {
      await writeJournal(db, 'owner', [entry('A', { isNew: true, snapshot: '{}' }), opening('B', 'one')]);
      await db.insertInto('room_levels').values({ code: 'A', levels: '"own copy"' }).execute();
      await writeJournal(db, 'owner', [entry('B', { end: 'closed' })]);
      expect([await setIn('A'), await stored()]).toEqual(['own copy', []]);
    });

    it('stay when one process lets go of a set as another takes it up', async () => {
      for (const round of range(20)) {
        await writeJournal(db, 'one', [opening(`old${round}`, `set${round}`)]);
        await Promise.all([
          writeJournal(db, 'one', [entry(`old${round}`, { end: 'closed' })]),
          writeJournal(db, 'two', [opening(`new${round}`, `set${round}`)]),
        ]);
        expect(await setIn(`new${round}`)).toEqual(setOf(`set${round}`).set);
      }
    });
  });
}
