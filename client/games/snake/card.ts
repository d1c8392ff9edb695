import t from '#text/cards';
import type { Card } from '../../kit/view.ts';
import { emblem, life } from './emblem.ts';

export const card: Card = {
  id: 'snake',
  colour: 'lime',
  emblem,
  life,
  text: t.snake,
  touch: 'swipe',
  essentialAspect: 1,
  byMode: {
    arena: {
      text: { ...t.snake, help: t.snake.arenaHelp, settings: undefined },
      sprints: true,
      fillsSpace: true,
      view: async () => (await import('./arena/view.ts')).view,
    },
  },
  view: async () => (await import('./view.ts')).view,
};
