// The scores on a saved level set, in whichever ways it has been played.

import { type Game, rulesNumbers } from '../../shared/match/game.ts';
import { modesOf, takesLevels } from '../../shared/match/modes.ts';
import { type LevelSetTable, leaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { nextSlice } from '../core/time-slices.ts';
import type { Database } from '../store/database.ts';
import { boardsWithScores } from '../store/level-sets.ts';
import { readTable } from '../store/scores.ts';
import { everySetup } from './scores.ts';

const ROWS = 10;

/** Every table that a set can have: the latest rules first, and then by mode and number of players. */
const boardsOf = (game: Game, levels: string): string[] =>
  rulesNumbers(game)
    .toReversed()
    .flatMap((rules) => modesOf(game.rules[rules]).map(({ id: mode }) => ({ rules, mode })))
    .filter(({ mode }) => takesLevels(game, mode))
    .flatMap(({ rules, mode }) => everySetup(game, rules, mode))
    .map((setup) => leaderboardKey(setup, { levels }));

export async function tablesOfSet(database: Database, game: Game, id: string): Promise<LevelSetTable[]> {
  await nextSlice();
  const boards = boardsOf(game, id);
  const played = await boardsWithScores(database, boards);
  const tables: LevelSetTable[] = [];
  for (const board of boards.filter((each) => played.has(each))) {
    tables.push({ board, rows: await readTable(database, board, 'all', Date.now(), ROWS) });
  }
  return tables;
}
