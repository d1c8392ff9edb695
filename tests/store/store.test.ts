// One suite, on SQLite and on a real PostgreSQL.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { tidyJournal, writeJournal } from '../../server/store/journal.ts';
import { claimRoom, findJournalled, findOrphans, setAside } from '../../server/store/ownership.ts';
import { pruneReplays } from '../../server/store/replay-budget.ts';
import { rankOf, readReplayFile, readTable, removeMatch, saveMatch } from '../../server/store/scores.ts';
import { range } from '../../shared/core/maths.ts';
import { cleanUp, lacks, onCleanUp, scratchFolder } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';

afterAll(cleanUp);

/** A Wednesday. */
const NOW = Date.parse('2030-01-09T12:00:00Z');
const DAY = 86_400_000;

const match = (id, score, more = {}) => ({
  ...{ id, board: 'board', byTime: false, playedAt: NOW, score, replay: `replay ${id}`.padEnd(100) },
  summary: { names: ["Robert'); --", '🕹️'], scores: [score], winners: [0], ticks: 60 },
  ...more,
});

const entry = (more = {}) => ({ code: 'BCDFGH', epoch: 0, isNew: false, finished: [], ...more });

for (const kind of ['SQLite', 'PostgreSQL']) {
  describe.skipIf(kind === 'PostgreSQL' && lacks('initdb'))(kind, () => {
    let [postgres, settings, db] = [];
    const open = async () => {
      const opened = await openDatabase(settings);
      onCleanUp(() => opened.destroy());
      return opened;
    };
    const save = (...matches) =>
      db.transaction().execute(async (tx) => {
        for (const each of matches) await saveMatch(tx, each);
      });
    const ids = async (period = 'all', board = 'board') =>
      (await readTable(db, board, period, NOW)).map(({ id }) => id);

    beforeAll(async () => {
      if (kind === 'PostgreSQL') postgres = await startPostgres();
    });
    beforeEach(async () => {
      settings = {
        DATA_DIR: join(scratchFolder(), 'new'),
        DATABASE_URL: await postgres?.newDatabase(),
        LEASE_SECONDS: 8,
      };
      db = await open();
    });

    it('keeps a match whole, with any name and the largest score, and finds it after reopening', async () => {
      const best = match('a', 4 * (2 ** 32 - 1));
      await save(best);
      db = await open();
      const row = { id: 'a', replayId: 'a', score: best.score, playedAt: '2030-01-09T12:00:00.000Z', ...best.summary };
      expect(await readTable(db, 'board', 'all', NOW)).toEqual([row]);
      expect(await readReplayFile(db, 'a')).toBe(best.replay);
    });

    it('sorts by score and then by who was first, within a table and a period', async () => {
      const [monday, sunday] = ['2030-01-07T00:00:00Z', '2030-01-06T23:59:59Z'].map(Date.parse);
      const all = [
        match('today', 5),
        match('monday', 5, { playedAt: monday }),
        match('sunday', 9, { playedAt: sunday }),
      ];
      await save(...all, match('other', 99, { board: 'other' }), match('unranked', 99, { board: '' }));
      expect([await ids('all'), await ids('week'), await ids('today')]).toEqual([
        ['sunday', 'monday', 'today'],
        ['monday', 'today'],
        ['today'],
      ]);
      expect(await Promise.all(all.map((each) => rankOf(db, each)))).toEqual([3, 2, 1]);
    });

    it('gives no rank for no points, even in an empty table', async () => {
      const [none, one] = [match('none', 0), match('one', 1, { board: 'other' })];
      await save(none, one);
      expect([await rankOf(db, none), await rankOf(db, one)]).toEqual([0, 1]);
    });

    it('lists versus matches newest first', async () => {
      await save(match('old', 9, { byTime: true, playedAt: NOW - 1 }), match('new', 1, { byTime: true }));
      expect(await ids()).toEqual(['new', 'old']);
    });

    it('saves a match once, however often it is written', async () => {
      await save(match('a', 5));
      await save(match('a', 6, { replay: 'other' }));
      expect([await ids(), await readReplayFile(db, 'a')]).toEqual([['a'], match('a').replay]);
    });

    it('keeps neither score nor room if the replay cannot be written', async () => {
      const broken = { ...match('a', 5), replay: 'x' };
      await db.insertInto('replays').values({ id: 'a', file: 'in the way' }).execute();
      await expect(writeJournal(db, 'one', [entry({ isNew: true, finished: [broken] })])).rejects.toThrow();
      expect([await ids(), await findJournalled(db, 'BCDFGH')]).toEqual([[], undefined]);
    });

    it('removes a score with its replay', async () => {
      await save(match('a', 5));
      expect([await removeMatch(db, 'a'), await removeMatch(db, 'a')]).toEqual([true, false]);
      expect([await ids(), await readReplayFile(db, 'a')]).toEqual([[], undefined]);
    });

    it('drops the oldest replays that are in no table, just enough for the budget, and no score', async () => {
      const old = range(110).map((place) => match(`old${place}`, 1000 - place, { playedAt: NOW - 30 * DAY + place }));
      await save(...old, match('unranked', 1, { board: '', playedAt: NOW - 40 * DAY }), match('today', 1));
      const gone = async () =>
        (await db.selectFrom('matches').select('id').where('replay_bytes', '=', 0).orderBy('played_at').execute()).map(
          ({ id }) => id,
        );
      await pruneReplays(db, 109 * 100, NOW);
      expect(await gone()).toEqual(['unranked', 'old100', 'old101']);
      await pruneReplays(db, 0, NOW);
      expect(await gone()).toHaveLength(11);
      expect([await readReplayFile(db, 'old100'), await readReplayFile(db, 'today')]).toEqual([
        undefined,
        match('today').replay,
      ]);
      await removeMatch(db, 'old0');
      expect((await readTable(db, 'board', 'all', NOW)).at(-1)).toMatchObject({
        id: 'old100',
        score: 900,
        replayId: null,
      });
    });

    it('hands a room to exactly one of several takers, and fences off its former owner', async () => {
      const inputs = (first_tick, ticks) => ({ first_tick, ticks, inputs: `${ticks} from ${first_tick}` });
      await writeJournal(db, 'one', [
        entry({ isNew: true, snapshot: 'first', levels: { hash: 'h', set: 'walls' }, inputs: inputs(0, 50) }),
      ]);
      for (const ticks of [10, 20]) await writeJournal(db, 'one', [entry({ inputs: inputs(50, ticks) })]);
      const [orphan] = await findOrphans(db, 'all');
      const claims = await Promise.all(['two', 'three', 'four'].map((owner) => claimRoom(db, owner, orphan, 'all')));
      const stored = {
        code: 'BCDFGH',
        epoch: 1,
        snapshot: 'first',
        levels: '"walls"',
        inputs: [{ inputs: '50 from 0' }, { inputs: '20 from 50' }],
      };
      expect(claims.filter(Boolean)).toMatchObject([stored]);

      const held = await writeJournal(db, 'one', [
        entry({ snapshot: 'stale', dropInputsFrom: 0, finished: [match('stale', 1)] }),
      ]);
      expect([held.size, await ids()]).toEqual([0, []]);
      expect(await claimRoom(db, 'five', { code: 'BCDFGH', epoch: 1 }, 'all')).toMatchObject({ ...stored, epoch: 2 });
    });

    it('offers a released room, forgets a closed one, and keeps one that was set aside for a week', async () => {
      const rooms = { RELEASED: 'released', CLOSED: 'closed', BROKEN: undefined, RUNNING: undefined };
      await writeJournal(
        db,
        'one',
        Object.entries(rooms).map(([code, end]) => entry({ code, end, isNew: true, snapshot: '{}' })),
      );
      await setAside(db, 'BROKEN', NOW);
      expect(await findOrphans(db, 'released')).toMatchObject([{ code: 'RELEASED', epoch: 0, owner: '' }]);
      const codes = async (now) => tidyJournal(db, now).then(() => db.selectFrom('rooms').select('code').execute());
      expect([(await codes(NOW + 6 * DAY)).length, (await codes(NOW + 8 * DAY)).length]).toEqual([3, 2]);
    });

    it('refuses a database from a newer release, and leaves it untouched', async () => {
      await save(match('a', 5));
      await sql`insert into kysely_migration values ('9999', '2099-01-01')`.execute(db);
      const bytes = () =>
        postgres
          ? ''
          : ['', '-wal'].map((end) => readFileSync(join(settings.DATA_DIR, `twoup.db${end}`), 'hex')).join();
      const before = bytes();
      await expect(open()).rejects.toThrow(/from a newer 2UP/);
      expect([bytes() === before, await ids()]).toEqual([true, ['a']]);
    });
  });
}

it('names the setting when the database cannot be opened', async () => {
  const DATA_DIR = scratchFolder();
  writeFileSync(join(DATA_DIR, 'twoup.db'), 'These are my notes, not a database.'.repeat(100));
  await expect(openDatabase({ DATA_DIR, LEASE_SECONDS: 8 })).rejects.toThrow(
    /DATA_DIR cannot be opened: .*not a database/,
  );
});
