import { FORMATS } from '../../../shared/formats/index.ts';
import type { RoomMode } from '../../../shared/match/setup.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { readLeaderboardKey } from '../../../shared/protocol/leaderboard.ts';
import { capitalised, counted, shortDate } from '../../ui/format.ts';

/** Such as "Co-op · 3 players · Hard". Defaults go without saying. */
export function describeTable(board: string, { defaults, rules: latest }: GameSummary): string {
  const { mode, seats, rules, named } = readLeaderboardKey(board);
  const { daily, levels: _, ...settings } = named;
  const unusual = Object.entries(settings).filter(([name, value]) => defaults[name] !== value);
  return [
    daily ? `Daily challenge, ${shortDate(daily, 'UTC')}` : FORMATS[mode as RoomMode].title,
    seats > 1 && counted(seats, 'player'),
    ...unusual.map(([, value]) => capitalised(value)),
    rules !== latest && `Rules ${rules}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
