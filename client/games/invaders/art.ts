// The players and what they fire, and all the other art with it.

import { frames, symmetric } from '../../kit/art-shorthand.ts';
import type { Art } from '../../kit/view.ts';
import { backdropSprites } from './backdrop-art.ts';
import { ship } from './emblem.ts';
import { enemySprites } from './enemy-art.ts';

export const sprites: Record<string, readonly Art[]> = {
  ...backdropSprites,
  ...enemySprites,
  ship: [ship],
  exhaust: frames(`
    oyo yyy
    .o. oyo
    ... .r.`),

  escort: frames(`
    ..w.. ..w..
    .121. .121.
    12w23 12w23
    23.33 23.33
    ..y.. ..o..`),
  shot: frames(`
    ww
    ww
    11
    22
    22
    22
    33
    44`),
  pellet: frames(`
    .w.
    1w1
    222
    .3.`),
  beam: frames(`
    ..w..
    .1w1.
    21w12
    21w12
    21w12
    31w13
    .212.
    .323.
    ..3..
    ..4..`),
  shell: symmetric(`
    ..w ..w
    .1w .1w
    121 121
    222 222
    323 323
    3.y 3.o
    ..o ..y`),
  capsule: symmetric(`
    ..wwwww ..11111
    .w22222 .122222
    w2kkkkk 12kkkkk
    w2kkkkk 12kkkkk
    w2kkkkk 12kkkkk
    w2kkkkk 12kkkkk
    w2kkkkk 12kkkkk
    w2kkkkk 12kkkkk
    w2kkkkk 12kkkkk
    .w33333 .133333
    ..wwwww ..11111`),
  /** By `Weapon`, from the first. */
  weapon: frames(`
    1..1..1 ...w... ....y.. .11111.
    1..1..1 ..1w1.. ...1... 1222221
    .2.2.2. ..1w1.. ..222.. 122w221
    .2.2.2. ..1w1.. .2w222. 12www21
    ..222.. ..1w1.. .22222. .22w22.
    ..222.. ..1w1.. .22222. ..222..
    ...w... .22222. ..222.. ...2...`),

  pop: symmetric(`
    ...... .....w ..1..1 2....2
    ...... ..w..1 ...2.. ......
    ....w. ...11. 1..... ......
    .....w .w1... .2.... 3.....
    ...www .w1... .2.... 3.....
    .....w ...11. 1..... ......
    ....w. ..w..1 ...2.. ......
    ...... .....w ..1..1 2....2`),
  blast: symmetric(`
    ...... ....oo ..rroo .r..r. s.....
    ....yy ..ooyy .rooy. r.o... ...s..
    ...yww .oyyww rooy.. .o.... ......
    ..ywww .oywww roy... r..... .s....
    ..ywww .oywww roy... o..... ......
    ...yww .oyyww rooy.. .r.... s.....
    ....yy ..ooyy .rooy. r..o.. ....s.
    ...... ....oo ..rroo ..r..r .s....`),
  shield: symmetric(`
    .......111
    ....111...
    ..11......
    .1........
    .2........
    2.........
    2.........
    3.........
    3.........
    4.........`),
  dome: symmetric(`
    ...........wwwww
    .......111122222
    .....11223......
    ...1123.........
    ..123...........
    .123............
    .12.............
    12..............
    12..............
    23..............
    23..............
    3...............
    4...............`),
  pointer: frames(`
    2...
    22..
    222.
    2222
    222.
    22..
    2...`),
  star: frames(`
    ....1....
    ...112...
    111122222
    .1222223.
    ..22223..
    .222.233.
    .23...33.`),
};
