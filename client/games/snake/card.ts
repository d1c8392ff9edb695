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
  view: async () => (await import('./view.ts')).view,
};
