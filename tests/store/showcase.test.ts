// What `/tv` and link previews show of stored things.
import { expect, it } from 'vitest';
import { PLAIN_PREVIEW, storedPreviews } from '../../server/http/previews.ts';
import { recordOf } from '../../server/persistence/match-record.ts';
import { levelSetId, saveLevelSet } from '../../server/store/level-sets.ts';
import { renameInResults, saveResults } from '../../server/store/results.ts';
import { recentMatches } from '../../server/store/showcase.ts';
import { snake } from '../../shared/games/snake/index.ts';
import { Match } from '../../shared/match/match.ts';
import { Log } from '../../shared/replay/log.ts';
import { setupFor } from '../support/matches.ts';
import { DAY, NOW, onBothDatabases, resultsOf, save } from './databases.ts';

function played(id, entrants, { listed = true, at = NOW } = {}) {
  const match = new Match(snake, setupFor(snake, 'versus'));
  match.players[1].score = 1200;
  return recordOf({ id, match, log: new Log(2), entrants }, at, listed);
}

const PEOPLE = [{ name: 'Ann' }, { name: '"listed":true' }];
const read = ({ title, text, game }) => [title(), text(), game].map((each) => each?.replace(/[\u2068\u2069]/g, ''));

onBothDatabases((place) => {
  it("lists only the last day's matches of people in listed rooms", async () => {
    const db = await place.open();
    await save(db, [
      played('old', PEOPLE, { at: NOW - DAY }),
      played('early', PEOPLE, { at: NOW - 1000 }),
      played('late', [{ name: 'Ann' }, { name: 'Bot', bot: 1 }]),
      played('unlisted', PEOPLE, { listed: false }),
      played(
        'bots',
        PEOPLE.map((each) => ({ ...each, bot: 0 })),
      ),
    ]);
    expect((await recentMatches(db, NOW)).map(({ id }) => id)).toEqual(['late', 'early']);
  });

  it('previews a replay, a race, walls and results, and follows a rename', async () => {
    const db = await place.open();
    const set = { levels: [{ name: 'Castle', author: 'Cy', bricks: 1, grid: 'a' }], warnings: [] };
    await save(db, [played('duel', [{ name: 'Ann' }, { name: 'Bo' }])]);
    await saveLevelSet(db, { game: 'breakout', set }, 1e6, NOW);
    await saveResults(db, 'party', resultsOf(['Rude']));
    const previewOf = storedPreviews(db);
    expect(read(await previewOf('replay', 'duel'))).toEqual(['Replay: Snake · Versus', 'Bo 1,200 · Ann 0', 'snake']);
    expect(read(await previewOf('race', 'duel'))[0]).toBe('Beat Ann: 1,200');
    expect(read(await previewOf('walls', levelSetId(set)))).toEqual([
      'Castle, for Breakout',
      expect.stringMatching(/^1 wall by Cy\./),
      'breakout',
    ]);
    expect(read(await previewOf('results', 'party'))[1]).toMatch(/^Rude /);
    await db.transaction().execute((tx) => renameInResults(tx, { id: 'party', row: 0, name: 'Nice' }));
    expect(read(await previewOf('results', 'party'))[1]).toMatch(/^Nice /);
    expect(await previewOf('replay', 'gone')).toBe(PLAIN_PREVIEW);
  });
});
