import { readLeaderboardKey } from '../../shared/protocol/leaderboard.ts';

/** The page of the score table with this `leaderboardKey`. */
export function tableLink(board: string): string {
  const { game, mode, seats, rules, named } = readLeaderboardKey(board);
  return `scores?${new URLSearchParams({ game, mode, seats: String(seats), rules: String(rules), ...named })}`;
}
