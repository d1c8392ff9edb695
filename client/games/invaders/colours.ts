import t from '#text/invaders';
import type { Colour } from '../../kit/palette.ts';

export interface Species {
  sprite: string;
  colour: Colour;
}

/** By `Weapon`. Each colour also has a shape of its own, for colour-blind players. */
export const COLOURS: readonly (Species & { weapon?(): string })[] = [
  { sprite: 'grub', colour: 'white' },
  { sprite: 'grub', colour: 'green', weapon: t.weapons.spread },
  { sprite: 'moth', colour: 'violet', weapon: t.weapons.beam },
  { sprite: 'watcher', colour: 'red', weapon: t.weapons.bomb },
  { sprite: 'jelly', colour: 'yellow', weapon: t.weapons.shield },
];
