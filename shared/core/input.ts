import { FIELD_WIDTH } from './units.ts';

/** All that a person, a bot or a replay can say in one tick, in every game. */
export interface Input {
  /** −1, 0 or 1. Right is positive. */
  x: number;
  /** −1, 0 or 1. Down is positive. */
  y: number;
  /** Held. */
  fire: boolean;
  /** The pointer's field x, 1 to 640, or 0 for no pointer. */
  aim: number;
}

export const NEUTRAL: Readonly<Input> = { x: 0, y: 0, fire: false, aim: 0 };

/** How many combinations `x`, `y` and `fire` have. */
export const BUTTON_STATES = 18;
export const MAX_PACKED = BUTTON_STATES * (FIELD_WIDTH + 1) - 1;

const AXIS = [0, 1, -1];

/** An input as one small number, as worlds and logs hold it. Neutral is 0. */
export const pack = ({ x, y, fire, aim }: Readonly<Input>): number =>
  ((x + 3) % 3) + 3 * ((y + 3) % 3) + (fire ? 9 : 0) + BUTTON_STATES * aim;

export const unpack = (packed: number): Input => ({
  x: AXIS[packed % 3],
  y: AXIS[Math.floor(packed / 3) % 3],
  fire: packed % BUTTON_STATES >= 9,
  aim: Math.floor(packed / BUTTON_STATES),
});
