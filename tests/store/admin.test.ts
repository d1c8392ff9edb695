// What the admin page and saved level sets ask of the database, on SQLite and on a real PostgreSQL.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import {
  levelSetBytes,
  levelSetId,
  listLevelSets,
  readLevelSet,
  removeLevelSet,
  saveLevelSet,
} from '../../server/store/level-sets.ts';
import { listResults, renameInResults, saveResults } from '../../server/store/results.ts';
import { listMatches, rankedMatches, renameInMatch } from '../../server/store/score-admin.ts';
import { readReplayFile, renameSeat, saveMatch } from '../../server/store/scores.ts';
import { range } from '../../shared/core/maths.ts';
import { cleanUp, lacks, onCleanUp, scratchFolder } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';

afterAll(cleanUp);

const match = (id, names, more = {}) => ({
  ...{ id, board: 'board', byTime: false, playedAt: 1e12, score: 1, replay: JSON.stringify({ names, seed: 1 }) },
  ...{ summary: { names, scores: [1], winners: [], ticks: 60 }, ...more },
});
const setNamed = (name) => ({
  game: 'breakout',
  set: { levels: [{ name, author: 'Zoë', bricks: 1, grid: 'a' }], warnings: [] },
});
const page = (search = '', offset = 0) => ({ search, offset });
const ids = (rows) => rows.map(({ id }) => id);

for (const kind of ['SQLite', 'PostgreSQL']) {
  describe.skipIf(kind === 'PostgreSQL' && lacks('initdb'))(kind, () => {
    let db: Awaited<ReturnType<typeof openDatabase>>;
    beforeAll(async () => {
      const DATABASE_URL = kind === 'PostgreSQL' ? await (await startPostgres()).newDatabase() : undefined;
      db = await openDatabase({ DATABASE_URL, DATA_DIR: scratchFolder(), LEASE_SECONDS: 8 });
      onCleanUp(() => db.destroy());
      await db.transaction().execute(async (tx) => {
        for (const index of range(105)) await saveMatch(tx, match(`m${100 + index}`, ['Bo']));
        await saveMatch(tx, match('odd', ['Ann', 'Scott "5%\\'], { board: '', playedAt: 2e12 }));
      });
    });

    it('lists scores newest first, and searches only their names and ids, as plain text', async () => {
      expect(ids(await listMatches(db, page())).slice(0, 2)).toEqual(['odd', 'm204']);
      expect(await listMatches(db, page('', 100))).toHaveLength(6);
      for (const search of ['sco', '%', '"5%\\', 'odd'])
        expect(ids(await listMatches(db, page(search)))).toEqual(['odd']);
      for (const search of ['_', 'ticks']) expect(await listMatches(db, page(search))).toEqual([]);
    });

    it('goes through every ranked score once, though all have the same time', async () => {
      const all = [];
      for await (const batch of rankedMatches(db)) all.push(...batch);
      expect(ids(all)).toEqual(range(105).map((index) => `m${100 + index}`));
    });

    it('changes a name on a score and in its replay', async () => {
      const outcomes = [
        ['m100', 0],
        ['m100', 1],
        ['none', 0],
      ].map(([id, seat]) => renameInMatch(db, id, seat, 'Zoë'));
      expect(await Promise.all(outcomes)).toEqual([true, false, false]);
      expect(await listMatches(db, page('Zoë'))).toMatchObject([{ id: 'm100', names: ['Zoë'], replayId: 'm100' }]);
      expect(JSON.parse(await readReplayFile(db, 'm100'))).toEqual({ names: ['Zoë'], seed: 1 });
    });

    it("finds a party's results by a guest's name", async () => {
      const playedAt = '2030-01-01T00:00:00.000Z';
      await saveResults(db, 'party', { playedAt, heats: [], standings: [{ name: 'Ann' }, { name: 'Bo' }] });
      expect(await listResults(db, page('bo'))).toEqual([
        { id: 'party', kind: 'party', playedAt, guests: 2, winner: 'Ann' },
      ]);
      expect(await listResults(db, page('heats'))).toEqual([]);
    });

    it('renames a guest in the replay of a heat that they played under another name', async () => {
      const standings = [{ name: 'Cyrus', heats: [{ replayId: 'm101' }, null] }];
      await saveResults(db, 'renamed', { playedAt: '2030-01-01T00:00:00.000Z', heats: [], standings });
      await db.transaction().execute((tx) => renameInResults(tx, { id: 'renamed', row: 0, name: 'Cy' }));
      expect(JSON.parse(await readReplayFile(db, 'm101')).names).toEqual(['Cy']);
    });

    it('renames a guest in the replays of those that they sent something to, for good', async () => {
      const [names, senders] = [['Ann'], ['Bo', 'Cyrus']];
      const summary = { names, scores: [1], winners: [], ticks: 60, senders, senderIds: [2, 3] };
      await saveMatch(db, match('attacked', names, { board: '', summary, replay: JSON.stringify({ names, senders }) }));
      const standings = [
        { id: 1, name: 'Ann', heats: [{ replayId: 'attacked' }] },
        { id: 3, name: 'Cyrus', heats: [null] },
      ];
      await saveResults(db, 'senders', { playedAt: '2030-01-01T00:00:00.000Z', heats: [], standings });
      await db.transaction().execute(async (tx) => {
        await renameInResults(tx, { id: 'senders', row: 1, name: 'Cy' });
        for (const seat of [1, 2, 3]) await renameSeat(tx, { id: 'attacked', seat, name: 'Robin' });
      });
      expect(JSON.parse(await readReplayFile(db, 'attacked'))).toEqual({ names, senders: ['Robin', 'Cy'] });
    });

    it('keeps level sets once each and within the budget, which removing one frees', async () => {
      const [one, two] = [setNamed('One'), setNamed('Two')];
      expect(await saveLevelSet(db, one, 1000, 1)).toBe('saved');
      const budget = await levelSetBytes(db);
      expect([await saveLevelSet(db, one, budget, 2), await saveLevelSet(db, two, budget, 2)]).toEqual([
        'known',
        'full',
      ]);
      expect(await readLevelSet(db, levelSetId(one.set))).toEqual(one);
      expect(await removeLevelSet(db, levelSetId(one.set))).toBe(true);
      expect(await saveLevelSet(db, two, budget, 3)).toBe('saved');
      expect(await listLevelSets(db, page('tw'))).toMatchObject([{ name: 'Two', author: 'Zoë', levels: 1 }]);
    });
  });
}
