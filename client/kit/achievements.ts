import t from '#text/kit';
import type { World } from '../../shared/match/world.ts';
import type { Achievement } from './view.ts';

/** The two that every game has. The goal in `text` says what winning a standard game means. */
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
