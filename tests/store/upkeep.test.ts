// The replay budget, KEEP_DAYS, the database's growth, and the migration that they need.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { judgeSpace } from '../../server/persistence/disk-space.ts';
import { emptyWriteAheadLog } from '../../server/store/database.ts';
import { growthPerDay, recordSize, reusableBytes } from '../../server/store/growth.ts';
import { writeJournal } from '../../server/store/journal.ts';
import { levelSetId, readLevelSet, saveLevelSet } from '../../server/store/level-sets.ts';
import { setAside } from '../../server/store/ownership.ts';
import { pruneReplays } from '../../server/store/replay-budget.ts';
import {
  readResults,
  renameInResults,
  resultsRevision,
  reviseResults,
  saveResults,
} from '../../server/store/results.ts';
import { deleteOlderThan, eraseFreeSpace } from '../../server/store/retention.ts';
import { renameInMatch } from '../../server/store/score-admin.ts';
import { LAST_PLACE, rankOf, readReplayFile, readTable, removeMatch, renameSeat } from '../../server/store/scores.ts';
import { range, sum } from '../../shared/core/maths.ts';
import {
  DAY,
  fill,
  insertNumbered,
  MATCHES,
  match,
  NOW,
  onBothDatabases,
  queriesOf,
  resultsOf,
  save,
  scansIn,
} from './databases.ts';

const idsIn = async (db, table) =>
  (await db.selectFrom(table).select('id').orderBy('id').execute()).map(({ id }) => id);
const hasReplay = async (db, id) => (await readReplayFile(db, id)) !== undefined;
const setBy = (author) => ({ levels: [{ name: 'Wall', author, bricks: 1, grid: 'a' }], warnings: [] });
const topHundred = (playedAt) => range(100).map((place) => match(`top${place}`, { score: 1000 - place, playedAt }));

onBothDatabases((place, kind) => {
  it('keeps any replay for a day, however full the budget is', async () => {
    const db = await place.open();
    await save(db, [...topHundred(NOW - 30 * DAY), match('heat', { board: '' })]);
    await pruneReplays(db, 1000, NOW + DAY);
    expect(await hasReplay(db, 'heat')).toBe(true);
    await pruneReplays(db, 1000, NOW + DAY + 1);
    expect([await hasReplay(db, 'heat'), (await idsIn(db, 'replays')).length]).toEqual([false, 100]);
  });

  it('drops a replay that a table kept once it is pushed out, or its week is over', async () => {
    const db = await place.open();
    await save(db, [...topHundred(NOW - 30 * DAY), match('monday', { playedAt: NOW - 2 * DAY })]);
    await pruneReplays(db, 0, NOW);
    expect(await idsIn(db, 'replays')).toHaveLength(101);
    await save(db, [match('best', { score: 5000 })]);
    await pruneReplays(db, 0, NOW);
    expect([await hasReplay(db, 'top99'), await hasReplay(db, 'top98'), await hasReplay(db, 'monday')]).toEqual([
      false,
      true,
      true,
    ]);
    await pruneReplays(db, 0, NOW + 5 * DAY);
    expect([await hasReplay(db, 'monday'), (await idsIn(db, 'replays')).length]).toEqual([false, 100]);
  });

  it('counts the bytes of replays through an upgrade, renames, removals and pruning by two processes', async () => {
    await place.asRelease2((db) => fill(db, 50));
    const [db, other] = [await place.open(), kind === 'SQLite' ? undefined : await place.open()];
    await save(
      db,
      range(300).map((n) => match(`new${n}`, { board: '', playedAt: NOW - 2 * DAY + n })),
    );
    await renameInMatch(db, 'new299', 0, 'Zoë');
    await removeMatch(db, 'm0');
    await Promise.all([db, other ?? db].map((each) => pruneReplays(each, 10_000, NOW)));
    const sizes = await db.selectFrom('matches').select('replay_bytes').execute();
    const { bytes } = await db.selectFrom('replay_total').select('bytes').executeTakeFirst();
    expect([bytes, sum(sizes.map((row) => row.replay_bytes))]).toEqual([9919, 9919]);
  });

  it('reads a few rows to drop two replays, however many the tables keep', async () => {
    await place.asRelease2((db) => fill(db, 10_000));
    const db = await place.open();
    await pruneReplays(db, 0, NOW);
    await save(
      db,
      ['x', 'y'].map((id) => match(id, { board: '', playedAt: NOW - 2 * DAY })),
    );
    const queries = await queriesOf(db, (watched) => pruneReplays(watched, 0, NOW));
    expect(await idsIn(db, 'replays')).toHaveLength(10_000);
    expect(sum(queries.map(({ rows }) => rows))).toBeLessThan(20);
    const expiry = await queriesOf(db, (watched) => deleteOlderThan(watched, 2000));
    expect(await scansIn(db, [...queries, ...expiry])).toEqual([]);
  });

  it('deletes every name from before a time, and nothing newer', async () => {
    const db = await place.open();
    for (const [name, time] of Object.entries({ Oldname: NOW - 1, Newname: NOW })) {
      await save(
        db,
        range(250).map((n) => match(`${name[0]}${n}`, { names: [name], playedAt: time })),
      );
      await saveResults(db, name[0], resultsOf(Array(200).fill(name), time));
      await saveLevelSet(db, { game: 'breakout', set: setBy(name) }, 1e6, time);
      const room = { code: name[0], watchCode: name[0], epoch: 0, isNew: true, finished: [], snapshot: name };
      await writeJournal(db, 'one', [{ ...room, levels: { hash: name[0], set: setBy(name) } }]);
      await setAside(db, name[0], time);
    }
    expect([await deleteOlderThan(db, NOW), await deleteOlderThan(db, NOW)]).toEqual([true, false]);
    const tables = await db.introspection.getTables();
    const stored = JSON.stringify(
      await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute())),
    );
    expect([stored.includes('Oldname'), stored.split('Newname').length - 1]).toEqual([false, 250 * 2 + 200 + 2 + 2]);
    const oldSet = async () => (await readLevelSet(db, levelSetId(setBy('Oldname')))).set;
    expect(await oldSet()).toEqual(setBy(''));
    await saveLevelSet(db, { game: 'breakout', set: setBy('Oldname') }, 1e6, NOW);
    expect([await deleteOlderThan(db, NOW), await oldSet()]).toEqual([false, setBy('Oldname')]);
  });

  if (kind === 'SQLite')
    it('leaves no deleted name in the files, not even one that release 2 deleted', async () => {
      const { DATA_DIR } = place.settings;
      const files = () =>
        readdirSync(DATA_DIR)
          .map((file) => readFileSync(join(DATA_DIR, file), 'latin1'))
          .join();
      await place.asRelease2(async (db) => {
        await sql`pragma secure_delete = off`.execute(db);
        await db
          .insertInto('replays')
          .values({ id: 'a', file: 'Formername'.repeat(50_000) })
          .execute();
        await db.deleteFrom('replays').execute();
      });
      const db = await place.open();
      expect(files().includes('Formername')).toBe(true);
      await eraseFreeSpace(db, NOW);
      await save(
        db,
        range(500).map((n) => match(`m${n}`, { names: [n < 400 ? 'Oldname' : 'Newname'], playedAt: n })),
      );
      await deleteOlderThan(db, 400);
      expect(await emptyWriteAheadLog(db)).toBe(true);
      expect(['Formername', 'Oldname', 'Newname'].filter((name) => files().includes(name))).toEqual(['Newname']);
    });

  it('keeps a name that an admin has set against a room, and lets an admin change it again', async () => {
    const db = await place.open();
    await save(db, [match('duel', { names: ['Rude', 'Bo'] }), match('heat', { names: ['Rude'], board: 'heats' })]);
    const results = resultsOf(['Rude']);
    results.standings[0].heats = [{ replayId: 'heat' }];
    await saveResults(db, 'party', results);
    const inTransaction = (rename, renaming) => db.transaction().execute((tx) => rename(tx, renaming));
    for (const name of ['Kind', 'Kinder']) {
      await renameInMatch(db, 'duel', 0, name);
      await inTransaction(renameInResults, { id: 'party', row: 0, name });
    }
    for (const [id, seat] of [
      ['duel', 0],
      ['duel', 1],
      ['heat', 0],
    ])
      await inTransaction(renameSeat, { id, seat, name: 'Ruder' });
    // Removed, and let back under a new name.
    for (const standings of [[], [{ ...results.standings[0], name: 'Ruder' }]])
      await inTransaction(reviseResults, { id: 'party', standings, finalists: 0, formerNames: [] });
    expect(await resultsRevision(db, 'party')).toBe(4);
    const replayNames = async (id) => JSON.parse(await readReplayFile(db, id)).names;
    expect([await replayNames('duel'), await replayNames('heat')]).toEqual([['Kinder', 'Ruder'], ['Kinder']]);
    expect((await readTable(db, 'board', 'all', NOW))[0].names).toEqual(['Kinder', 'Ruder']);
    expect(await readResults(db, 'party')).toEqual({
      ...results,
      standings: [{ ...results.standings[0], name: 'Kinder', team: null }],
      teams: [],
    });
  });

  it("keeps an admin's names in release 2's results, whose podium is still open, and takes the room's others", async () => {
    const db = await place.open();
    const rowsOf = (names) =>
      resultsOf(names).standings.map((row) => ({ ...row, heats: [{ score: 1, points: 1, replayId: `run${row.id}` }] }));
    // Release 2's admin has made "Rude" into "Kind", and no row has an id.
    const stored = ['Ann', 'Kind', 'Crude', 'Di'];
    const standings = rowsOf(stored).map(({ id: _, ...row }) => row);
    await save(
      db,
      stored.map((name, row) => match(`run${row}`, { names: [name] })),
    );
    await saveResults(db, 'party', resultsOf([], NOW, { standings }));
    const inTransaction = (change, given) => db.transaction().execute((tx) => change(tx, given));
    await inTransaction(renameInResults, { id: 'party', row: 2, name: 'Nice' });

    await inTransaction(renameSeat, { id: 'run1', seat: 0, name: 'Ruder' });
    const [, ...withoutAnn] = rowsOf(['Ann', 'Ruder', 'Crude', 'Dinah']);
    for (const formerNames of [['Ann', 'Rude', 'Di'], []]) {
      await inTransaction(reviseResults, { id: 'party', standings: withoutAnn, finalists: 0, formerNames });
      expect((await readResults(db, 'party')).standings.map(({ name }) => name)).toEqual(['Kind', 'Nice', 'Dinah']);
    }
    expect(JSON.parse(await readReplayFile(db, 'run1')).names).toEqual(['Kind']);
  });

  it('counts places only as far as the last that is given', async () => {
    const db = await place.open();
    await insertNumbered(db, MATCHES, sql`'m' || n, 'board', 9, 0, 0, n, 9, '', 0`, LAST_PLACE - 1);
    const lowest = [match('last', { score: 2 }), match('past', { score: 1 })];
    await save(db, lowest);
    expect(await Promise.all(lowest.map((each) => rankOf(db, each)))).toEqual([LAST_PLACE, 0]);
  });

  it("takes release 2's party finals out of the lists of recent matches, and keeps their replays", async () => {
    await place.asRelease2(async (db) => {
      await fill(db, 2);
      await saveResults(db, 'party', resultsOf(['Bo'], NOW, { finalReplayId: 'm1' }));
      await saveResults(db, 'cup', resultsOf(['Bo']));
    });
    const db = await place.open();
    expect([await readTable(db, 'board0', 'all', NOW), await hasReplay(db, 'm1')]).toMatchObject([
      [{ id: 'm0' }],
      true,
    ]);
  });

  if (kind === 'SQLite')
    it('counts the space of what was deleted as free, and rewrites the file once a week', async () => {
      const db = await place.open();
      await eraseFreeSpace(db, NOW);
      await fill(db, 2000);
      await deleteOlderThan(db, NOW);
      await eraseFreeSpace(db, NOW + 6 * DAY);
      expect(await reusableBytes(db)).toBeGreaterThan(300_000);
      await eraseFreeSpace(db, NOW + 7 * DAY);
      expect(await reusableBytes(db)).toBe(0);
    });

  it('measures growth over the last 30 days', async () => {
    const db = await place.open();
    await recordSize(db, NOW);
    expect(await growthPerDay(db)).toBe(null);
    await fill(db, 5000);
    await recordSize(db, NOW + 2 * DAY);
    expect(await growthPerDay(db)).toBeGreaterThan(250_000);
    await recordSize(db, NOW + 31 * DAY);
    expect(await growthPerDay(db)).toBeLessThan(10_000);
  });
});

it.each([
  [50_000, 100_000, null, false],
  [2000, 100_000, null, true],
  [5000, 1_000_000, 100, false],
  [5000, 1_000_000, 200, true],
  [500, 1000, 1, false],
  [90, 200, 0, true],
])('with %i of %i MB free and growth of %s MB a day, space is low: %s', (free, total, growth, low) => {
  const space = { freeBytes: free * 2 ** 20, totalBytes: total * 2 ** 20 };
  expect(judgeSpace(space, growth && growth * 2 ** 20).low).toBe(low);
});
