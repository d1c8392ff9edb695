import { expect, it } from 'vitest';
import { listLevelSets, saveLevelSet } from '../../server/store/level-sets.ts';
import { listResults, saveResults } from '../../server/store/results.ts';
import { listMatches, rankedMatches } from '../../server/store/score-admin.ts';
import { range } from '../../shared/core/maths.ts';
import { fill, match, NOW, onBothDatabases, queriesOf, resultsOf, save, scansIn } from './databases.ts';

const find = async (list, db, search, offset = 0) => (await list(db, { search, offset })).map(({ id }) => id);

onBothDatabases(({ open }) => {
  it('finds a name in any script and case, in scores, results and sets, and takes no sign for a wildcard', async () => {
    const db = await open();
    const searches = {
      ...{ 'Marie Élodie': 'élodie', Дмитрий: 'дМИТ', ΟΔΥΣΣΕΑΣ: 'οδυσσεας', İrem: 'irem', '太郎🕹️': '郎🕹' },
      ...{ 'a*b': '*', 'a?b': '?', 'a[b]': '[B]', 'a.b': '.', 'a(^$|+': '(^$|+', 'a"\\b': '"\\', 'AC/DC': 'c/d' },
    };
    for (const [index, name] of Object.keys(searches).entries()) {
      await save(db, [match(`m${index}`, { names: ['Zed', name] })]);
      await saveResults(db, `r${index}`, resultsOf(['Zed', name]));
      const set = { levels: [{ name: 'Zed', author: name, bricks: 1, grid: 'a' }], warnings: [] };
      await saveLevelSet(db, { game: 'breakout', set }, 1e6, NOW);
    }
    for (const [index, [name, search]] of Object.entries(searches).entries()) {
      const sets = await listLevelSets(db, { search, offset: 0 });
      const found = [
        await find(listMatches, db, search),
        await find(listResults, db, search),
        sets.map((set) => set.author),
      ];
      expect(found, search).toEqual([[`m${index}`], [`r${index}`], [name]]);
    }
  });

  it('finds what a pasted link leads to, without reading the rest', async () => {
    const db = await open();
    await save(db, [match('k3x9q'), match('other')]);
    await saveResults(db, 'p7w2z', resultsOf(['Bo']));
    for (const link of [
      'race/k3x9q',
      'replay/k3x9q?t=5',
      'api/replays/k3x9q',
      `race/k3x9q?fbclid=${'x'.repeat(200)}).`,
    ])
      expect(await find(listMatches, db, `https://example.com/arcade/${link}`), link).toEqual(['k3x9q']);
    expect(await find(listResults, db, '192.168.1.2:2567/api/results/p7w2z.csv')).toEqual(['p7w2z']);
    const queries = await queriesOf(db, (watched) => find(listMatches, watched, 'https://example.com/race/gone'));
    expect(queries).toHaveLength(1);
  });

  it('searches, pages and exports a large table in short queries, missing and repeating no row', async () => {
    const db = await open();
    await fill(db, 20_000);
    expect(await find(listMatches, db, 'bo', 1990)).toEqual(range(25).map((row) => `m${18_009 - row}`));
    expect(await find(listMatches, db, '', 19_998)).toEqual(['m1', 'm0']);
    const exported = [];
    for await (const batch of rankedMatches(db)) exported.push(...batch.map(({ id }) => id));
    expect(exported).toEqual(range(20_000).map((row) => `m${row}`));

    const queries = await queriesOf(db, (watched) => find(listMatches, watched, 'nobody'));
    expect(queries.length).toBeGreaterThan(20);
    expect(await scansIn(db, queries)).toEqual([]);
    const given = { search: 'nobody', offset: 0, signal: AbortSignal.abort() };
    expect((await queriesOf(db, (watched) => listMatches(watched, given))).length).toBeLessThan(5);
  });
});
