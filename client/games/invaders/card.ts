import t from '#text/cards';
import type { Card } from '../../kit/view.ts';
import { ship, watcher } from './emblem.ts';

export const card: Card = {
  id: 'invaders',
  colour: 'pink',
  emblem: watcher,
  life: ship,
  text: t.invaders,
  touch: 'buttons',
  tapsToFire: true,
  view: async () => (await import('./view.ts')).view,
};
