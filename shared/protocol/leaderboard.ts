import type { Setup } from '../match/setup.ts';

/** Names the score table of matches like this one. A daily challenge has its own for each `day`. It is stored. */
export function leaderboardKey({ game, mode, seats, rules, settings }: Omit<Setup, 'seed'>, day?: string): string {
  const chosen = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  return [game, mode, seats, rules, ...chosen.sort(), ...(day ? [`daily=${day}`] : [])].join(' ');
}

/** The parts of a `leaderboardKey`. Each of `settings` is like `length=quick`. */
export function readLeaderboardKey(key: string) {
  const [game, mode, seats, rules, ...settings] = key.split(' ');
  return { game, mode, seats: Number(seats), rules: Number(rules), settings };
}
