import type { Card } from '../../kit/view.ts';
import { emblem, life } from './emblem.ts';

export const card: Card = {
  id: 'snake',
  colour: 'lime',
  emblem,
  life,
  blurb: 'Eat, grow, and keep out of your own way.',
  modes: {
    solo: 'One snake, one life, and less room with every apple.',
    coop: 'Eat the quota before the clock runs out. Some apples are yours alone.',
    versus: 'Outlive your rivals. Head to head, the longer snake wins.',
    heat: 'Eat apples fast. Do not crash.',
  },
  touch: 'swipe',
  help: { keys: '← ↑ → ↓ turn', touch: 'Swipe to turn' },
  settings: { edges: 'Edges', map: 'Map' },
  view: async () => (await import('./view.ts')).view,
};
