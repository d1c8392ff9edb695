/** All that a person, a bot or a replay can say in one tick, in every game. */
export interface Input {
  /** −1, 0 or 1. Right is positive. */
  x: number;
  /** −1, 0 or 1. Down is positive. */
  y: number;
  /** Held. */
  fire: boolean;
  /** The pointer's field x, from 1 to the field's width, or 0 for no pointer. */
  aim: number;
}

export const NEUTRAL: Readonly<Input> = { x: 0, y: 0, fire: false, aim: 0 };

/** How many combinations `x`, `y` and `fire` have. */
export const BUTTON_STATES = 18;
/** No field may be wider, as a packed input must fit in 15 bits. */
export const MAX_AIM = 1800;
export const MAX_PACKED = BUTTON_STATES * (MAX_AIM + 1) - 1;
/** Added to a packed input that reached the server too late for the other players to have seen it in time. */
export const LATE = MAX_PACKED + 1;

export const withoutLate = (logged: number): number => logged % LATE;

const AXIS = [0, 1, -1];

/** An input as one small number, as worlds and logs hold it. Neutral is 0. */
export const pack = ({ x, y, fire, aim }: Readonly<Input>): number =>
  ((x + 3) % 3) + 3 * ((y + 3) % 3) + (fire ? 9 : 0) + BUTTON_STATES * aim;

export const aimOf = (packed: number): number => Math.floor(packed / BUTTON_STATES);

/** The same input, aimed no further right than a field's `width`. */
export const aimedWithin = (packed: number, width: number): number =>
  packed - BUTTON_STATES * Math.max(0, aimOf(packed) - width);

export const unpack = (packed: number): Input => ({
  x: AXIS[packed % 3],
  y: AXIS[Math.floor(packed / 3) % 3],
  fire: packed % BUTTON_STATES >= 9,
  aim: aimOf(packed),
});
