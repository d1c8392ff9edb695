import t from '#text/cards';
import type { Card } from '../../kit/view.ts';
import { ship } from './emblem.ts';

export const card: Card = {
  id: 'shooter',
  colour: 'violet',
  emblem: `
    ..................ll..
    .cc..............lggl.
    ..bcc...........lgwkg.
    .sebcccc.........gggg.
    oyeccnwccw.yy.yy..gg..
    .sebbbbb..............
    ..bbb..........r...vv.
    .bb...............vwvv
    ...................vv.`,
  life: ship,
  text: t.shooter,
  touch: 'stick',
  turnsUpright: true,
  view: async () => (await import('./view.ts')).view,
};
