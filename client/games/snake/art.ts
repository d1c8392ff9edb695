import { STEPS } from '../../../shared/games/snake/grid.ts';
import { rowsOf, sizeOf } from '../../kit/art.ts';
import { frames } from '../../kit/art-shorthand.ts';
import type { Art } from '../../kit/view.ts';
import { life } from './emblem.ts';
import { prizeArt } from './prize-art.ts';
import { scenery } from './scenery-art.ts';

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

export const golden = `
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

/** An apple with eyes and legs. */
const runner = (eyes: string, legs: string): Art => `${rimmed(`
  ....ugg..
  .222u222.
  211222223
  ${eyes}
  222222233
  .2222233.`)}
  ${legs}`;
const WIDE_EYES = '2ww22ww23 2wk22wk23';

/** A white rim marks what you can eat, for those to whom red is as dark as the ground. */
function rimmed(art: Art): Art {
  const rows = ['', ...rowsOf(art), ''].map((row) => `.${row}`.padEnd(sizeOf(art).width + 2, '.'));
  const isInked = (x: number, y: number): boolean => (rows[y]?.[x] ?? '.') !== '.';
  const rimAt = (x: number, y: number): string => (STEPS.some((step) => isInked(x + step.x, y + step.y)) ? 'w' : '.');
  return rows.map((row, y) => row.replace(/\./g, (_, x) => rimAt(x, y))).join(' ');
}

export const sprites: Record<string, readonly Art[]> = {
  rim: [bead('4')],
  flesh: [bead('2')],
  'rim bar': ['44 44'],
  'flesh bar': ['22 22'],
  marking: ['.11. 1111 1111 .11.', '.33. 3333 3333 .33.'],
  head: [head, gape],
  face: [life],
  /** Open, blinking and dead. */
  eye: ['.ww. wwww wwww .ww.', '.33. 3333 3333 .33.', 'kwwk wkkw wkkw kwwk'], // not shown
  pupil: ['kk kk'], // not shown
  tongue: ['..... rr... .....', '...r. rrr.. ...r.', '....r rrrr. ....r', '...r. rrr.. ...r.'],
  arrow: ['22... .22.. ..22. ...22 ..22. .22.. 22...'],
  /** Yours to eat, and someone else's. */
  apple: [rimmed(apple), apple],
  golden: [golden],
  bite: [bitten, core],
  glint: ['..... ..... ..w.. ..... .....', '..... ..w.. .www. ..w.. .....', '..w.. ..w.. ww.ww ..w.. ..w..'],
  pop: [bead('1'), '.2..2. 2....2 ...... ...... 2....2 .2..2.', '3......3 ........ ........ ........ 3......3'],
  /** Standing, running and tired. */
  runner: [
    runner(WIDE_EYES, '...w...w... ..ww...ww..'),
    runner(WIDE_EYES, '..w.....w.. .w.......w.'),
    runner('22222222c 2kk22kk2c', '.ww.....ww. ...........'),
  ],
  gem: frames(`
    .11122.
    1w12223
    1122233
    .22233.
    ..233..
    ...3...`),
  key: frames(`
    .111........
    12223.......
    12.221111112
    12.222222223
    22223...2.23
    .333....3.33`),
  shield: frames(`
    1111111
    1ww2223
    1w22223
    1222223
    .22223.
    ..223..
    ...3...`),
  ...scenery,
  ...prizeArt,
};
