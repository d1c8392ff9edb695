import t from '#text/cards';
import type { Card } from '../../kit/view.ts';

export const card: Card = {
  id: 'breakout',
  colour: 'orange',
  emblem: `
    rrr.rrr.rrr.rrr
    rrr.rrr.rrr.rrr
    ...............
    ooo.ooo.....ooo
    ooo.ooo.....ooo
    ...............
    yyy......ww.yyy
    yyy......ww.yyy
    ........e......
    .......s.......
    ...............
    ..wccccccw.....
    ..wbbbbbbw.....`,
  life: `
    ....ww....
    ....ww....
    ..........
    w11111111w
    e22222222e`,
  text: t.breakout,
  touch: 'drag',
  view: async () => (await import('./view.ts')).view,
};
