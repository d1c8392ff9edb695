import t from '#text/scores';
import type { RoomMode } from '../../../shared/match/setup.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { readLeaderboardKey } from '../../../shared/protocol/leaderboard.ts';
import { shortDate } from '../../ui/format.ts';
import { choiceTitle, joined, modeTitle, rulesLabels } from '../../ui/titles.ts';

/** Such as "Co-op · 3 players · Hard". Defaults go without saying. */
export function describeTable(board: string, { defaults, rules: latest }: GameSummary): string {
  const { game, mode, seats, rules, named } = readLeaderboardKey(board);
  const { daily, levels: _, ...settings } = named;
  const unusual = Object.entries(settings).filter(([name, choice]) => defaults[name] !== choice);
  return joined(
    daily ? t.heading.daily({ day: shortDate(daily, 'UTC') }) : modeTitle(mode as RoomMode),
    seats > 1 ? t.players({ seats }) : [],
    unusual.map(([name, choice]) => choiceTitle(game, name, choice)),
    rulesLabels(rules, latest),
  );
}
