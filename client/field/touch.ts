// Whether the player is using fingers, and what they are then shown.
import { signal } from '@preact/signals';
import { createContext } from 'preact';
import t from '#text/field';
import { keysHelp } from '../controls/key-names.ts';
import type { Card } from '../kit/view.ts';
import { thumb } from '../storage/preferences.ts';
import { joined } from '../ui/titles.ts';

const handheld = matchMedia('(pointer: coarse)');

/** Always on a phone, and on a laptop if they last touched its screen. */
export const touching = signal(handheld.matches);

addEventListener('pointerdown', ({ pointerType }) => {
  touching.value = handheld.matches || pointerType !== 'mouse';
});

/** Whether the page is laid out for thumbs, which then have the space beside the field. */
export const Thumbs = createContext(false);

/** The side of the only thumb, for a player who uses one. */
export const oneThumb = (): 'left' | 'right' | undefined => (thumb.value === 'both' ? undefined : thumb.value);

/** How to play a game with whatever the player is using. `keyNotes` are for someone at a keyboard. */
export function controlsHelp(card: Card, ...keyNotes: string[]): string {
  if (!touching.value) return joined(keysHelp(card), ...keyNotes);
  return oneThumb() && card.touch === 'buttons'
    ? joined(t.hints.hold.touch(), t.pad.stick.right())
    : card.text.help.touch();
}

/** Degrees by which to turn an arrow that points right. */
export const TURNS = { left: 180, up: -90, down: 90, right: 0 };
