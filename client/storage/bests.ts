// This browser's best score in each table that it has played for.

import { dayOfTable, readLeaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { browserStore } from './store.ts';

/** Counted apart, so that a daily habit never pushes out a lasting best. */
const KEPT = { lasting: 200, daily: 200 };

export interface PersonalBest {
  score: number;
  /** Tells the match that set it from any other. */
  match: string;
  /** Release 1 kept none. */
  replayId?: string;
  /** There was no score before it to beat. */
  isFirst?: boolean;
}

/** By `leaderboardKey`, least recently played first. */
export const readBests = (): Record<string, PersonalBest> => browserStore.read('bests', {});

/** A game's best in every lasting table, and the best of its dailies. The latest rules come first. */
export function bestsIn(game: string): (PersonalBest & { board: string } & ReturnType<typeof readLeaderboardKey>)[] {
  const all = Object.entries(readBests())
    .map(([board, best]) => ({ board, ...best, ...readLeaderboardKey(board) }))
    .filter((best) => best.game === game && best.score > 0)
    .sort((a, b) => b.rules - a.rules || b.score - a.score);
  const bestDaily = all.find(({ named }) => named.daily);
  return all.filter((best) => !best.named.daily || best === bestDaily);
}

export function dailyBests(): (PersonalBest & { game: string; day: string })[] {
  return Object.entries(readBests()).flatMap(([board, best]) => {
    const { game, named } = readLeaderboardKey(board);
    return named.daily ? { ...best, game, day: named.daily } : [];
  });
}

export const dailyBest = (game: string, day: string): PersonalBest | undefined =>
  dailyBests().findLast((best) => best.game === game && best.day === day);

/** Each day's challenge has a table of its own, but a personal best is the best of all the days. */
const anyDay = (board: string): string => board.replace(/ daily=\S+/, ' daily');

/** Notes a score, and returns the personal best. Noting the same match again only adds its replay. */
export function noteBest(board: string, run: PersonalBest): PersonalBest {
  const { [board]: before, ...others } = readBests();
  // Two tabs can play in one match, each for a score of its own.
  const isSame = run.match === before?.match;
  const isFirst = !Object.entries(readBests()).some(([key, { score }]) => anyDay(key) === anyDay(board) && score > 0);
  const best = !before || run.score > before.score ? { ...run, isFirst } : before;
  if (isSame) best.replayId = run.replayId ?? before.replayId;
  const all = [...Object.entries(others), [board, best] as const];
  const isDaily = ([key]: (typeof all)[number]): boolean => dayOfTable(key) !== undefined;
  const kept = [
    ...all.filter(isDaily).slice(-KEPT.daily),
    ...all.filter((each) => !isDaily(each)).slice(-KEPT.lasting),
  ];
  browserStore.write('bests', Object.fromEntries(kept));
  const rivals = kept.filter(([key]) => anyDay(key) === anyDay(board)).map(([, each]) => each);
  return rivals.reduce((top, each) => (each.score > top.score ? each : top));
}
