import type { Card } from '../../client/kit/view.ts';
import { basket, coin } from './art.ts';

export const card: Card = {
  id: 'catch',
  colour: 'yellow',
  emblem: coin,
  life: basket,
  blurb: 'Let no coin touch the floor.',
  modes: {
    solo: 'Three misses and it is over.',
    coop: 'Cover the floor together.',
    versus: 'Most coins wins.',
    heat: 'Catch all that you can.',
  },
  touch: 'buttons',
  help: { keys: '← → move', touch: 'Hold ◀ or ▶ to move' },
  view: async () => (await import('./view.ts')).view,
};
