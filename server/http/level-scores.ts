// The scores on a saved level set, in whichever ways it has been played.
import { range } from '../../shared/core/maths.ts';
import { type Game, rulesNumbers } from '../../shared/match/game.ts';
import { modesOf, takesLevels } from '../../shared/match/modes.ts';
import type { Settings } from '../../shared/match/setup.ts';
import { type LevelSetTable, leaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { nextSlice } from '../core/time-slices.ts';
import type { Database } from '../store/database.ts';
import { boardsWithScores } from '../store/level-sets.ts';
import { readTable } from '../store/scores.ts';

const ROWS = 10;

/** Every table that a set can have: the latest rules first, and then by mode and number of players. */
function boardsOf(game: Game, levels: string): string[] {
  return rulesNumbers(game)
    .toReversed()
    .flatMap((rules) => {
      const ruleset = game.rules[rules];
      const allSettings = Object.entries(ruleset.settings).reduce(
        (all, [name, { choices }]) => all.flatMap((others) => choices.map((value) => ({ ...others, [name]: value }))),
        [{} as Settings],
      );
      const tablesIn = ({ id: mode, minSeats, maxSeats }: ReturnType<typeof modesOf>[number]): string[] =>
        range(maxSeats + 1)
          .slice(minSeats)
          .flatMap((seats) => allSettings.map((settings) => ({ game: game.id, mode, seats, rules, settings })))
          .map((setup) => leaderboardKey(setup, { levels }));
      return modesOf(ruleset)
        .filter(({ id }) => takesLevels(game, id))
        .flatMap(tablesIn);
    });
}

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
