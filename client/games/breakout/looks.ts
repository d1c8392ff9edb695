// The colours that bricks and capsules go by, and the frame that every part of the view is given.

import { type Brick, brickIn, COLUMNS, cellsOf, type Gift, ROWS } from '../../../shared/games/breakout/bricks.ts';
import type { Tuning } from '../../../shared/games/breakout/tuning.ts';
import type { Breakout } from '../../../shared/games/breakout/world.ts';
import type { Level } from '../../../shared/match/setup.ts';
import type { Frame } from '../../feeds/feed.ts';
import { picture } from '../../kit/art.ts';
import { type Colour, INKS } from '../../kit/palette.ts';
import type { Art } from '../../kit/view.ts';

export type BreakoutFrame = Frame<Breakout, Tuning>;

const PLAIN: Record<string, Colour> = {
  d: 'red',
  e: 'orange',
  f: 'yellow',
  g: 'green',
  h: 'cyan',
  i: 'blue',
  j: 'violet',
  k: 'pink',
  F: 'brown',
  G: 'lime',
  H: 'cyan',
  I: 'blue',
  J: 'violet',
  K: 'white',
};

const SPECIAL: Record<Exclude<Brick['kind'], 'plain'>, Colour> = {
  none: 'night',
  tough: 'grey',
  hidden: 'violet',
  healing: 'green',
  exploding: 'red',
  growing: 'lime',
  stone: 'brown',
  bumper: 'pink',
  steel: 'grey',
  boss: 'red',
  lock: 'grey',
  rubble: 'red',
};

export const colourOfBrick = ({ kind, letter }: Brick): Colour => (kind === 'plain' ? PLAIN[letter] : SPECIAL[kind]);

/** Only the two that harm are red. */
export const GIFT_COLOURS: Record<Gift, Colour> = {
  points: 'yellow',
  wide: 'green',
  narrow: 'red',
  slow: 'cyan',
  fast: 'red',
  catch: 'lime',
  ball: 'cyan',
  laser: 'violet',
  fireball: 'orange',
  floor: 'blue',
  life: 'pink',
};

const LETTERS = Object.fromEntries(Object.entries(INKS).map(([letter, colour]) => [colour, letter]));

/** Each brick is five pixels by four, on a ground that shows the whole grid. */
export function thumbnail({ grid }: Level): Art {
  const inks = cellsOf(grid).map((cell) => {
    const brick = brickIn(cell);
    return LETTERS[brick.kind === 'steel' || brick.kind === 'hidden' ? 'slate' : colourOfBrick(brick)];
  });
  return picture(5 * COLUMNS, 4 * ROWS, (x, y) => inks[Math.floor(y / 4) * COLUMNS + Math.floor(x / 5)]);
}
