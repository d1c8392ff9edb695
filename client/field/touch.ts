// Whether the player is using fingers, and what they are then shown.
import { signal } from '@preact/signals';
import { createContext } from 'preact';
import type { Card } from '../kit/view.ts';

const handheld = matchMedia('(pointer: coarse)');

/** Always on a phone, and on a laptop if they last touched its screen. */
export const touching = signal(handheld.matches);

addEventListener('pointerdown', ({ pointerType }) => {
  touching.value = handheld.matches || pointerType !== 'mouse';
});

/** Whether the page is laid out for thumbs, which then have the space beside the field. */
export const Thumbs = createContext(false);

/** How to play a game with whatever the player is using. */
export const controlsHelp = ({ text: { help } }: Card): string => (touching.value ? help.touch() : help.keys());

/** Degrees by which to turn an arrow that points right. */
export const TURNS = { left: 180, up: -90, down: 90, right: 0 };

export const directionsOf = (scheme: Card['touch']): (keyof typeof TURNS)[] =>
  scheme === 'swipe' || scheme === 'stick' ? ['left', 'up', 'down', 'right'] : ['left', 'right'];
