import type { Setup } from '../match/setup.ts';
import type { ScoreRow } from './api.ts';

/** The top of one of a saved level set's tables. `board` is its `leaderboardKey`. */
export interface LevelSetTable {
  board: string;
  rows: ScoreRow[];
}

/** What gives matches a table apart from others with the same settings. */
interface TableScope {
  /** The day of a daily challenge. */
  daily?: string;
  /** The id of a saved level set. */
  levels?: string;
}

/** Names the score table of matches like this one. It is stored. */
export function leaderboardKey(
  { game, mode, seats, rules, settings }: Omit<Setup, 'seed'>,
  { daily, levels }: TableScope = {},
): string {
  const chosen = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  const scope = [daily && `daily=${daily}`, levels && `levels=${levels}`].filter(Boolean);
  return [game, mode, seats, rules, ...chosen.sort(), ...scope].join(' ');
}

/** The parts of a `leaderboardKey`. Each of `settings` is like `length=quick`, and they include its scope. */
export function readLeaderboardKey(key: string) {
  const [game, mode, seats, rules, ...settings] = key.split(' ');
  const named: Record<string, string> & TableScope = Object.fromEntries(settings.map((pair) => pair.split('=')));
  return { game, mode, seats: Number(seats), rules: Number(rules), settings, named };
}

/** The day of the daily challenge that a `leaderboardKey` is for, if it is for one. */
export const dayOfTable = (key: string): string | undefined => readLeaderboardKey(key).named.daily;
