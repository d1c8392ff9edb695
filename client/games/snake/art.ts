import { range } from '../../../shared/core/maths.ts';
import { SIDE } from '../../../shared/games/snake/grid.ts';
import type { Art } from '../../kit/view.ts';
import { life } from './emblem.ts';

/** One round piece of a snake's body, all in one shade. */
const bead = (shade: string): Art =>
  `
  ..####..
  .######.
  ########
  ########
  ########
  ########
  .######.
  ..####..`.replaceAll('#', shade);

/** Heads face right. Their eyes are drawn apart, so that they can look about. */
const head = `
  ..44444....
  .42222244..
  4222222224.
  22222222324
  22333222224
  22333222224
  22222222324
  4222222224.
  .42222244..
  ..44444....`;

const gape = `
  ..4444444..
  .422222224.
  42222222224
  2222222rrw.
  223332kr...
  223332kr...
  2222222rrw.
  42222222224
  .422222224.
  ..4444444..`;

const apple = `
  ....ugg..
  ....ug...
  .222u222.
  211222223
  212222223
  222222223
  222222233
  .2222233.
  ..33.33..`;

const golden = `
  ....ull..
  ....ul...
  .yyyuyyo.
  ywwyyyyoo
  ywyyyyyoo
  yyyyyyyoo
  yyyyyyooo
  .oyyoooo.
  ..uu.uu..`;

const bitten = `
  ....ugg..
  ....ug...
  .222u222.
  21122ww..
  2122ww...
  2222ww...
  22222ww..
  .2222233.
  ..33.33..`;

const core = `
  ....ugg..
  ....ug...
  ..22u22..
  ...www...
  ....wk...
  ...kw....
  ...www...
  ..22233..
  ..33.33..`;

const rock = `
  .111112.
  11222223
  12222323
  12222223
  12322223
  12222233
  22223334
  .334444.`;

const brick = `
  11141111
  22342222
  33343333
  44444444
  11111114
  22222234
  33333334
  44444444`;

export const sprites: Record<string, readonly Art[]> = {
  rim: [bead('4')],
  flesh: [bead('2')],
  'rim bar': ['44 44'],
  'flesh bar': ['22 22'],
  marking: ['.11. 1111 1111 .11.', '.33. 3333 3333 .33.'],
  head: [head, gape],
  face: [life],
  /** Open, blinking and dead. */
  eye: ['.ww. wwww wwww .ww.', '.33. 3333 3333 .33.', 'kwwk wkkw wkkw kwwk'],
  pupil: ['kk kk'],
  tongue: ['..... rr... .....', '...r. rrr.. ...r.', '....r rrrr. ....r', '...r. rrr.. ...r.'],
  arrow: ['22... .22.. ..22. ...22 ..22. .22.. 22...'],
  apple: [apple],
  golden: [golden],
  bite: [bitten, core],
  glint: ['..... ..... ..w.. ..... .....', '..... ..w.. .www. ..w.. .....', '..w.. ..w.. ww.ww ..w.. ..w..'],
  pop: [bead('1'), '.2..2. 2....2 ...... ...... 2....2 .2..2.', '3......3 ........ ........ ........ 3......3'],
  rock: [rock],
  brick: [brick],
  lawn: [
    range(SIDE)
      .map((row) => (row % 2 === 0 ? '2.' : '.2').repeat(SIDE / 2))
      .join(' '),
  ],
};
