// Choosing a match, for a room or for a score table.
import type { RoomMode, Settings } from '../../shared/match/setup.ts';
import type { GameSummary } from '../../shared/protocol/api.ts';

export interface MatchOptions {
  game: string;
  rules: number;
  mode: RoomMode;
  seats: number;
  settings: Partial<Settings>;
}

/** A game as it is under these rules, or under its latest if it has no such number. */
export const underRules = (game: GameSummary, rules: number): GameSummary => ({
  ...game,
  ...game.rulesets.find((ruleset) => ruleset.rules === rules),
});

const named = (games: GameSummary[], game: string): GameSummary => games.find(({ id }) => id === game) ?? games[0];

export const summaryOf = (games: GameSummary[], { game, rules }: MatchOptions): GameSummary =>
  underRules(named(games, game), rules);

/** The mode stays, if the new game has it. */
export function changeOfGame(games: GameSummary[], game: string, mode: RoomMode): Pick<MatchOptions, 'game' | 'mode'> {
  const { modes } = named(games, game);
  return { game, mode: modes.some(({ id }) => id === mode) ? mode : modes[0].id };
}
