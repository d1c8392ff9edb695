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
  blurb: 'Keep the ball up and bring the wall down.',
  modes: {
    solo: 'Three lives, wall after wall.',
    coop: 'A ball each, and anyone can save any of them.',
    versus: 'A paddle at each end. Get a ball past your rival.',
    heat: 'Keep the ball up. Smash the bricks.',
  },
  touch: 'drag',
  help: { keys: 'Mouse or ← → move · click or Space launch', touch: 'Drag to move · tap to launch' },
  view: async () => (await import('./view.ts')).view,
};
