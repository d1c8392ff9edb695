import type { Colour } from '../../kit/palette.ts';

export interface Species {
  sprite: string;
  colour: Colour;
}

/** By `Weapon`. Each colour also has a shape of its own, for colour-blind players. */
export const COLOURS: readonly (Species & { weapon: string })[] = [
  { sprite: 'grub', colour: 'white', weapon: '' },
  { sprite: 'grub', colour: 'green', weapon: 'SPREAD' },
  { sprite: 'moth', colour: 'violet', weapon: 'BEAM' },
  { sprite: 'watcher', colour: 'red', weapon: 'BOMB' },
  { sprite: 'jelly', colour: 'yellow', weapon: 'SHIELD' },
];
