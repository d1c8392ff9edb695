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
  blurb: 'Chain your kills, graze bullets to earn a bomb, and bring down the boss.',
  modes: {
    solo: 'Three lives to cross the asteroids, the crystal cave and the sun.',
    coop: 'Share your lives. Touch a fallen friend’s beacon to bring them back free.',
    versus: 'Race for points with three hearts each. Long chains send hunters after the leader.',
    heat: 'Shoot everything. Don’t get hit!',
  },
  touch: 'stick',
  help: { keys: 'Arrows or WASD move, hold Space to fire', touch: 'Drag to fly. Your ship fires by itself' },
  settings: { skin: 'Look' },
  view: async () => (await import('./view.ts')).view,
};
