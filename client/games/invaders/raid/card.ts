import t from '#text/raid';
import type { Card } from '../../../kit/view.ts';
import { card as invaders } from '../card.ts';

/** It is no game of the cabinet's: only a party's pages load it. */
export const card: Card = {
  ...invaders,
  id: 'raid',
  colour: 'violet',
  text: { ...invaders.text, title: t.title, modes: { heat: t.goal } },
  view: async () => (await import('./view.ts')).view,
};

export const loadRaidScene = (): Promise<typeof import('./scene.ts')> => import('./scene.ts');
