// Pieces of what every game tells the page around its field.
import t from '#text/kit';
import type { World } from '../../shared/match/world.ts';
import { formatNumber } from '../../shared/text/locale.ts';
import type { Achievement, Stat } from './view.ts';

/** Such as "2/8", or only "2" where there is no end. */
export const outOf = (count: number, total: number): string =>
  total === Infinity ? formatNumber(count) : t.outOf({ count: Math.min(count, total), total });

/** The first three counts that are not 0, by their labels. */
export const statsFrom = (counts: Record<string, number>): Stat[] =>
  Object.entries(counts)
    .filter(([, count]) => count > 0)
    .slice(0, 3)
    .map(([label, count]) => ({ label, value: formatNumber(count) }));

/** The two medals that every game has. The goal in `text` says what winning a standard game means. */
export const forFinishing = <W extends World>(text: Pick<Achievement, 'title' | 'goal'>): Achievement<W>[] => [
  { id: 'finish', ...text, isEarned: ({ finishedOn }) => finishedOn !== undefined },
  { id: 'finish-hard', ...t.finishHard, isEarned: ({ finishedOn }) => finishedOn === 'hard' },
];

/** One for reaching `target` in a single match. */
export const forCount = <W extends World>(
  id: string,
  text: { title(): string; goal(values: { target: number }): string },
  target: number,
  count: (player: W['players'][number], world: W) => number,
): Achievement<W> => ({
  id,
  title: text.title,
  goal: () => text.goal({ target }),
  isEarned: ({ world, player }) => count(world.players[player], world) >= target,
});
