// Days in a row with a daily challenge, by the player's own calendar: the challenges change at midnight UTC, which
// for most people is in the middle of a day.
import { addDays, DAY_MS, dayOf } from '../../shared/protocol/daily.ts';
import { dailyBests } from './bests.ts';
import { readMatches } from './history.ts';
import { browserStore } from './store.ts';

const localDayOf = (time: Date): string => dayOf(new Date(time.getTime() - time.getTimezoneOffset() * 60_000));

/**
 * Releases 1 and 2 kept days in UTC. The history has the times of the latest runs, and an earlier one is taken to have
 * been at the same hour as the oldest of those.
 */
function daysFromEarlierReleases(): string[] {
  const days = [...browserStore.read<string[]>('dailyDays', []), ...dailyBests().map(({ day }) => day)];
  const times = readMatches().flatMap(({ daily, playedAt }) => (daily ? new Date(playedAt) : []));
  const oldest = times.at(-1);
  if (!oldest) return days;
  return days.flatMap((day) => {
    const known = times.filter((time) => dayOf(time) === day);
    return (known.length > 0 ? known : [new Date(Date.parse(day) + (oldest.getTime() % DAY_MS))]).map(localDayOf);
  });
}

export function daysPlayed(): Set<string> {
  const days = browserStore.read<string[]>('localDailyDays', []);
  return new Set(days.length > 0 ? days : daysFromEarlierReleases());
}

export const hasPlayedToday = (): boolean => daysPlayed().has(localDayOf(new Date()));

export function noteDailyPlayed(time: Date): void {
  browserStore.write('localDailyDays', [...daysPlayed().add(localDayOf(time))]);
}

/** Today can still be played, so not having done so ends nothing. */
export function dailyStreak(): number {
  const [played, today] = [daysPlayed(), localDayOf(new Date())];
  let streak = 0;
  for (let day = played.has(today) ? today : addDays(today, -1); played.has(day); day = addDays(day, -1)) streak++;
  return streak;
}
