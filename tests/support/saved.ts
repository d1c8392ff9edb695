// What a simulation has saved, in a real database, and as a visitor would download it.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { spreadsheet } from '../../server/http/parties.ts';
import { openDatabase } from '../../server/store/database.ts';
import { writeJournal } from '../../server/store/journal.ts';
import { readResults } from '../../server/store/results.ts';
import { readReplayFile, scoreRowOf } from '../../server/store/scores.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { verify } from '../../shared/replay/verify.ts';
import { teamName } from '../../shared/text/team-name.ts';

/** The simulations' names hold nothing that needs quoting. */
async function checkCsv(results) {
  const lines = (await spreadsheet(results)).body.trim().split('\r\n');
  const [headings, ...rows] = lines.map((line) => line.split(','));
  const expected = results.standings.map(({ place, name, points, heats, team }) => {
    const teams = results.teams.filter((each) => each.team === team);
    return [
      ...[place, name, points],
      ...heats.flatMap((heat) => (heat ? [heat.score, heat.points] : ['', ''])),
      ...teams.flatMap((each) => [teamName(team), each.place, each.points]),
    ].map(String);
  });
  assert.deepEqual(rows, expected);
  for (const row of rows) assert.equal(row.length, headings.length, 'a row does not fit its headings');
}

export async function savedData(games) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'twoup-'));
  const db = await openDatabase({ DATA_DIR, LEASE_SECONDS: 8 });
  onTestFinished(() => db.destroy().then(() => rmSync(DATA_DIR, { recursive: true })));
  const matches = new Map();

  async function readMatch(id) {
    const file = await readReplayFile(db, id);
    assert.ok(file, 'a replay is lost');
    const replay = readReplay(Buffer.from(file), games);
    const playback = new Playback(replay.game, replay.setup, replay.log);
    const { problem, scores } = verify(replay, playback);
    assert.equal(problem, undefined);
    const match = { names: replay.names, scores, winners: playback.match.winners };
    const { names, winners, ...row } = scoreRowOf(
      await db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirstOrThrow(),
    );
    assert.deepEqual({ names, scores: row.scores, winners }, match);
    return match;
  }

  const saved = {
    /** Takes the journal's entries, in order. */
    async write(entries) {
      matches.clear();
      for (const entry of entries) await writeJournal(db, 'owner', [{ ...entry, isNew: true }]);
    },
    /** A match's names, and the scores and winners that its replay leads to. Its row of the scores must say the same. */
    async match(id) {
      if (!matches.has(id)) matches.set(id, await readMatch(id));
      return matches.get(id);
    },
    /** A party's or a cup's results. Their CSV file, and each replay that they name, must say the same. */
    async results(id) {
      const results = await readResults(db, id);
      assert.ok(results, 'results are lost');
      await checkCsv(results);
      for (const { name, heats } of results.standings)
        for (const { replayId, score, seat } of heats.filter(Boolean)) {
          const { names, scores } = await saved.match(replayId);
          const at = seat ?? names.indexOf(name);
          assert.deepEqual([names[at], scores[at]], [name, score]);
        }
      return results;
    },
  };
  return saved;
}
