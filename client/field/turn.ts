// A game whose card says so turns a quarter on an upright screen. Only a `PlayLayout` turns the field in it: a big
// screen does not, so that it always agrees with the pads that steer it.
import { signal } from '@preact/signals';
import { createContext } from 'preact';
import type { Card } from '../kit/view.ts';

const portrait = matchMedia('(orientation: portrait)');
const isUpright = signal(portrait.matches);

portrait.addEventListener('change', () => {
  isUpright.value = portrait.matches;
});

/** A component that asks is drawn again when the phone is rotated. */
export const turnsHere = (card: Card): boolean => card.turnsUpright === true && isUpright.value;

/** Whether the fields below are turned. */
export const Turned = createContext(false);
