import type { World } from '../../shared/match/world.ts';
import type { Achievement } from './view.ts';

/** The two that every game has. `goal` says what winning it means. */
export const forFinishing = <W extends World>(title: string, goal: string): Achievement<W>[] => [
  { id: 'finish', title, goal: `${goal} in a standard game.`, isEarned: ({ finishedOn }) => finishedOn !== undefined },
  {
    id: 'finish-hard',
    title: 'The hard way',
    goal: 'Do it on Hard.',
    isEarned: ({ finishedOn }) => finishedOn === 'hard',
  },
];

/** One for reaching `target` in a single match. */
export const forCount = <W extends World>(
  id: string,
  title: string,
  target: number,
  goal: string,
  count: (player: W['players'][number], world: W) => number,
): Achievement<W> => ({
  id,
  title,
  goal: goal.replace('#', String(target)),
  isEarned: ({ world, player }) => count(world.players[player], world) >= target,
});
