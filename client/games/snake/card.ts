import t from '#text/cards';
import { FIELD_HEIGHT } from '../../../shared/core/units.ts';
import type { Card } from '../../kit/view.ts';
import { emblem, life } from './emblem.ts';

export const card: Card = {
  id: 'snake',
  colour: 'lime',
  emblem,
  life,
  text: t.snake,
  touch: 'swipe',
  essentialWidth: FIELD_HEIGHT,
  view: async () => (await import('./view.ts')).view,
};
