import { FIELD_HEIGHT } from '../../../shared/core/units.ts';
import type { Card } from '../../kit/view.ts';
import { emblem, life } from './emblem.ts';

export const card: Card = {
  id: 'snake',
  colour: 'lime',
  emblem,
  life,
  blurb: 'Eat, grow, and keep out of your own way.',
  modes: {
    solo: 'Seven boards, each with a new trick. Endless is the classic, with one life.',
    coop: 'Eat the quota before the clock runs out. Some apples are yours alone.',
    versus: 'Outlive your rivals. Head to head, the longer snake wins.',
    heat: 'Eat fast. Do not crash.',
  },
  touch: 'swipe',
  essentialWidth: FIELD_HEIGHT,
  help: { keys: '← ↑ → ↓ turn', touch: 'Swipe to turn' },
  settings: { edges: 'Edges', map: 'Map' },
  view: async () => (await import('./view.ts')).view,
};
