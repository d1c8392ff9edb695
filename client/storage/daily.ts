// How this browser stands in the daily challenges.

import type { DailySummary } from '../../shared/protocol/api.ts';
import { addDays } from '../../shared/protocol/daily.ts';
import { readLeaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { api } from '../net/site.ts';
import { type PersonalBest, readBests } from './bests.ts';
import { readStored, writeStored } from './preferences.ts';

/** Enough to cover one day's games. */
const LATEST_RUNS = 8;

function dailyBests(): (PersonalBest & { game: string; day: string })[] {
  return Object.entries(readBests()).flatMap(([board, best]) => {
    const { game, named } = readLeaderboardKey(board);
    return named.daily ? { ...best, game, day: named.daily } : [];
  });
}

export const dailyBest = (game: string, day: string): PersonalBest | undefined =>
  dailyBests().findLast((best) => best.game === game && best.day === day);

/** Bests are dropped in time, so the days have a list of their own. Release 1 kept only the bests. */
const daysPlayed = (): Set<string> =>
  new Set([...readStored<string[]>('dailyDays', []), ...dailyBests().map(({ day }) => day)]);

export const hasPlayedOn = (day: string): boolean => daysPlayed().has(day);

export function noteDayPlayed(day: string): void {
  writeStored('dailyDays', [...daysPlayed().add(day)]);
}

/** Days played in a row. Today can still be played, so not having done so ends nothing. */
export function dailyStreak(today: string): number {
  const played = daysPlayed();
  let streak = 0;
  for (let day = played.has(today) ? today : addDays(today, -1); played.has(day); day = addDays(day, -1)) streak++;
  return streak;
}

/** Today's challenges by the server's clock, with this browser's places in them. */
export function fetchDaily(): Promise<DailySummary> {
  const matches = dailyBests()
    .slice(-LATEST_RUNS)
    .flatMap(({ replayId }) => replayId || []);
  return api(`api/daily?matches=${matches}`);
}
