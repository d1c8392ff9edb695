// The art of what rules 3 puts on the board.
import { frames } from '../../kit/art-shorthand.ts';
import type { Art } from '../../kit/view.ts';

const cage = `
  ...111111111...
  .112..1.1..211.
  122222222222221
  ${'1....1...1....1 '.repeat(8)}
  122222222222221
  333333333333333`;

/** Up, with arrows that point in; and down. */
const plate = [
  `
  11111111111
  1kkkk2kkkk3
  1kkkk2kkkk3
  1kkkkkkkkk3
  1kkk111kkk3
  122k111k223
  1kkk111kkk3
  1kkkkkkkkk3
  1kkkk2kkkk3
  1kkkk2kkkk3
  13333333333`,
  `33333333333 ${'32222222221 '.repeat(9)} 31111111111`,
];

/** Faces right. */
const mouse = (eye: string, feet: string): Art => `
  .......ww.ww..
  p.....wppwppw.
  p...wwwppwww..
  .p.wwwwww${eye}ww.
  .pwwwwwwwwwwwp
  ..wwwwwwweee..
  ..eeeeeee.....
  ${feet}`;

export const prizeArt: Record<string, readonly Art[]> = {
  /** A slice, so that it is no apple. */
  melon: frames(`
    wwwwwwwwwwwww
    wlrrrrrrrrrlw
    wlrkrrkrrkrlw
    wglrrrrrrrlgw
    .wglrkrkrlgw.
    .wggllrllggw.
    ..wwgggggww..
    ....wwwww....`),
  cage: [cage],
  plate,
  /** Standing, running and tired. */
  mouse: [mouse('kw', '...p...p......'), mouse('kw', '.pp......pp...'), mouse('kk', '..............')],
  egg: frames(`
    ...www...
    ..wwwww..
    .ww22www.
    .ww22www.
    wwwwww22w
    w22www22w
    w22wwwwww
    wwww22wwe
    .www22we.
    ..eeeee..`),
  present: ['.yy...yy. ..yy.yy.. wwwwywwww w222y222w wyyyyyyyw w222y222w w222y222w w333y333w wwwwwwwww'],
};
