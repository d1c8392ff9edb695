// The aliens' colours, and the frame that every part of the view is given.
import t from '#text/invaders';
import type { Tuning } from '../../../shared/games/invaders/tuning.ts';
import { ENTRANCE } from '../../../shared/games/invaders/waves.ts';
import type { Invaders } from '../../../shared/games/invaders/world.ts';
import type { Frame } from '../../feeds/feed.ts';
import type { Colour } from '../../kit/palette.ts';

export type InvadersFrame = Frame<Invaders, Tuning>;

/** Whether the banner between two waves or rounds is up. */
export const isBetweenWaves = (world: Invaders): boolean => world.hold > ENTRANCE;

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
