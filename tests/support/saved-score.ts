import { openDatabase } from '../../server/store/database.ts';
import { saveMatch } from '../../server/store/scores.ts';
import { snake } from '../../shared/games/snake/index.ts';
import { leaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { recordBots, setupFor } from './matches.ts';

/** Puts a real match of Snake, under this id and name, in the SQLite database in `DATA_DIR`. */
export async function saveScore(DATA_DIR, id, name, choices = {}) {
  const setup = setupFor(snake, 'solo', { settings: { length: 'quick' }, ...choices });
  const file = { ...JSON.parse(recordBots(snake, setup)), names: [name] };
  const { names, scores, ticks } = file;
  const db = await openDatabase({ DATA_DIR });
  await saveMatch(db, {
    ...{ id, board: leaderboardKey(setup), byTime: false, playedAt: Date.now(), score: scores[0] },
    ...{ summary: { names, scores, winners: [], ticks }, replay: JSON.stringify(file) },
  });
  await db.destroy();
}
