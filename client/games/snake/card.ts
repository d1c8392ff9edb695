import type { Card } from '../../kit/view.ts';

export const card: Card = {
  id: 'snake',
  colour: 'lime',
  emblem: `
    ..........llll..
    ..llllllllllwkl.
    .lllglllglllllll
    lllllllllgllwkl.
    lgl.......llll..
    lll.............
    lllllllllll.....
    .llglllgllll...g
    ..lllllllllll.u.
    ..........lglrrr
    ..........llrwrr
    .lllglllllllrrrr
    llllllllgll..rr.`,
  life: `
    ....2222..
    ...22wk22.
    ...222222r
    ...2133...
    2...212...
    22..2212..
    .2222222..
    ..33333...`,
  blurb: 'Eat, grow, and keep out of your own way.',
  modes: {
    solo: 'One snake, one life, and less room with every apple.',
    coop: 'Eat the quota before the clock runs out. Some apples are yours alone.',
    versus: 'Outlive your rivals. Head to head, the longer snake wins.',
  },
  touch: 'swipe',
  help: { keys: '← ↑ → ↓ turn', touch: 'Swipe to turn' },
  settings: { edges: 'Edges', map: 'Map' },
  view: async () => (await import('./view.ts')).view,
};
