// The art of the boards: obstacles, hazards, and what lies about on the ground.

import { picture } from '../../kit/art.ts';
import { flipped, frames } from '../../kit/art-shorthand.ts';
import type { Art } from '../../kit/view.ts';

/** Along each side. The lawn is stretched over the board, and has a square for each cell of the classic one. */
const LAWN_SQUARES = 30;

/** Turned a quarter at a time, so that it swirls. */
const portal = `
  ....111111....
  ..1112222211..
  .1122kkkkk221.
  .12kkk2222kk2.
  12kk22kkk22kk.
  12k22kk33kk2k.
  12k2kk3ww3k2k3
  12k2k3wwkkk2k3
  12k2kk3kkk22k3
  .2kk2kk3322kk3
  .32kk2kkkkkk3.
  ..32kk222333..
  ...33kkkkkk...
  ..............`;

/** The other pair's, so that pairs differ in shape too. */
const squarePortal = `
  111111111111
  1kkkkkkkkkk3
  1k22222222k3
  1k2kkkkkk2k3
  1k2k3333k2k3
  1k2k3wwkk2k3
  1k2k3ww222k3
  1k2k3kkkkkk3
  1k2k33333333
  1k2kkkkkkkk.
  1k222222222.
  1...........`;

/** Faces right. */
const hedgehog = (feet: string): Art => `
  ...w.w.w.....
  .w.4343434...
  ..43434343w..
  w4343434111..
  .43434311k11.
  w3434341111kk
  .4343431111..
  ${feet}`;

const flame = `
  ...r....
  ...rr..r
  r.rorr.r
  rrooorrr
  rooyoorr
  royyyoor
  roywyyor
  .oywwyo.`;

export const scenery: Record<string, readonly Art[]> = {
  rock: frames(`
    .111112.
    11222223
    12222323
    12222223
    12322223
    12222233
    22223334
    .334444.`),
  brick: frames(`
    11141111
    22342222
    33343333
    44444444
    11111114
    22222234
    33333334
    44444444`),
  crystal: frames(`
    ...11...
    ..1w12..
    .11w223.
    11122233
    12222334
    .223334.
    ..2334..
    ...34...`),
  /** Clipped square and dark, as all that is round and light is food. */
  tree: frames(`
    .22.22.3.
    233233334
    234333234
    .3332334.
    323433334
    344344344
    ...uuu...
    ...uuu...
    ..uuuuu..`),
  pine: frames(`
    ....1....
    ...122...
    ..12223..
    ...233...
    .1122223.
    ..22333..
    112222233
    ...uuu...`),
  gate: frames(`
    22222222
    1k.1k.1k
    2k.2k.2k
    22222222
    34.34.34
    2k.2k.2k
    2k.2k.2k
    33333333`),
  portal: [portal, squarePortal],
  hedgehog: [hedgehog('..11...11....'), hedgehog('...11.11.....')],
  vent: frames(`
    ........
    .333333.
    .3k44k3.
    .34kk43.
    .34kk43.
    .3k44k3.
    .333333.
    ........`),
  flame: [flame, flipped(flame)],
  grass: ['2...2 .2.2. .222.', '.w. wyw .w. .2.', '..2.. 2.2.. .22.2 .222.'],
  pebbles: ['.22... 2223.. .33.22 ....23', '.2. 223'],
  sparkle: ['.2. 222 .2.', '2', '..2.. ..... 2.2.2 ..... ..2..'],
  petals: ['12... 2.... ...21', '.1. 1y1 .1.'],
  cracks: ['22..... ..2..22 ..222.. ....2.. ....2..', '...2 ..2. 22.. ..22'],
  fern: ['2.2.2 .222. 2.2.2 .222. ..2..', '.www. wwwww ..e.. ..e..'],
  lawn: [picture(LAWN_SQUARES, LAWN_SQUARES, (x, y) => ((x + y) % 2 === 0 ? '2' : '.'))],
};
