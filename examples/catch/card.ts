import type { Card } from '../../client/kit/view.ts';

export const coin = `
  .yyy.
  ywyyo
  ywyyo
  yyyyo
  .ooo.`;

export const basket = `
  1........1
  2222222222
  .23232323.
  ..333333..`;

export const card: Card = {
  id: 'catch',
  colour: 'yellow',
  emblem: coin,
  life: basket,
  blurb: 'Let no coin touch the floor.',
  modes: { solo: 'Three misses and it is over.', coop: 'Cover the floor together.', versus: 'Most coins wins.' },
  touch: 'buttons',
  help: { keys: '← → move', touch: 'Hold ◀ or ▶ to move' },
  view: async () => (await import('./view.ts')).view,
};
