import type { Card } from '../../kit/view.ts';
import { ship, watcher } from './emblem.ts';

export const card: Card = {
  id: 'invaders',
  colour: 'pink',
  emblem: watcher,
  life: ship,
  blurb: 'Shoot down the marching swarm before it lands.',
  modes: {
    solo: 'Win weapons, build chains, and bring down the mother ship.',
    coop: 'Share your lives and one chain against a bigger swarm.',
    versus: 'A tug of war: every kill pushes the swarm toward your rival.',
    heat: 'Shoot fast to chain. Dodge the bombs.',
  },
  touch: 'buttons',
  tapsToFire: true,
  help: { keys: '← → move, Space fires', touch: 'Hold ◀ or ▶ to move, tap to fire' },
  view: async () => (await import('./view.ts')).view,
};
