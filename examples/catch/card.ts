import t from '#text/catch';
import type { Card } from '../../client/kit/view.ts';
import { basket, coin } from './art.ts';

export const card: Card = {
  id: 'catch',
  colour: 'yellow',
  emblem: coin,
  life: basket,
  text: t.card,
  touch: 'buttons',
  view: async () => (await import('./view.ts')).view,
};
