// The aliens, their ships and their bombs.
import { frames, symmetric } from '../../kit/art-shorthand.ts';
import type { Art } from '../../kit/view.ts';
import { watcher } from './emblem.ts';

const glancingWatcher: Art = `
  ...1....1...
  ...111111...
  ..12wwww23..
  .12wwwwww23.
  .22wwkkww23.
  ..22wkkw33..
  ..23333333..
  ..2.3..3.3..
  ...23..33...`;

export const enemySprites: Record<string, readonly Art[]> = {
  watcher: [watcher, glancingWatcher],
  moth: symmetric(`
    11..e. ...e..
    121..e ....e.
    1221.1 .....1
    12y211 ..1111
    .222k2 .122k2
    ..3322 12y222
    .233.2 1223.2
    .33..3 133..3
    .....3 3....3`),
  grub: symmetric(`
    ...111 ......
    .11222 ...111
    122222 .11222
    12kw22 122222
    22kk22 12kw22
    322222 22kk22
    .3wkwk 33wkwk
    .3kkkk .3kwkw
    ..3333 ..3333`),
  jelly: symmetric(`
    ...111 ....11
    .11222 ..1122
    122222 .12222
    12kk22 12kk22
    22wk22 22wk22
    333333 333333
    .2.2.2 2..2.2
    2..2.. .2..2.
    .2..2. ..2.2.`),
  diver: symmetric(`
    ....o.y ....y.o
    1...oyy 1....oy
    21...11 21...11
    221.122 221.122
    .222222 .222222
    .332wk2 .332wk2
    ..33222 ..33222
    ....322 ....322
    .....r3 .....r3
    ......r ......r`),
  raider: symmetric(`
    r..o..y r.....o
    rr..o.o rr.o..y
    wrr..rr wrr.orr
    .wrrrww .wrrrww
    .wrrwkw .wrrwwk
    ..wrrww ..wrrww
    ..y.rrr ..o.rrr
    ..y..wr ..o..wr
    ......w ......w`),
  drone: symmetric(`
    ww....1 .......
    wew..11 ......1
    .wee122 .....11
    ..e1222 wwee122
    ...2wk2 weew2k2
    ...2222 .ee2222
    ....332 ....332
    ......3 ......3`),
  splitter: symmetric(`
    .111.. ......
    12221. .111..
    2www23 12221.
    2wkw2y 2www2.
    2www2y 2wkw2y
    322223 2www2.
    .3333. 32223.
    .3..3. .333..
    3...3. ..3.3.`),
  armour: symmetric(`
    ....www
    ..wweee
    .weeese
    weessss
    ees....
    es.....
    es.....
    es.....
    .e.....`),

  saucer: symmetric(`
    ........cc ........cc
    ......ccwc ......ccwc
    .....ccwcc .....ccwcc
    ..11111111 ..11111111
    1222222222 1222222222
    23y33w33y3 23w33y33w3
    ..44444444 ..44444444
    .....y...o .....o...y`),
  mother: symmetric(`
    ..........e......11 ..........e......11
    ..........e....1122 ..........e....1122
    ....1.....s..112222 ....1.....s..112222
    ...12...11111222www ...12...11111222www
    ..122111222222wwwrr ..122111222222wwwrr
    .1222222233222wwrrk .1222222233222wwrkk
    122y22y223y322wwrrk 122o22o223o322wwrkk
    2222222223332222www 2222222223332222www
    3333333333333332222 3333333333333332222
    34.4sesesese4333333 34.4eseseses4333333
    34..44444444443wkwk 34..44444444443wkwk
    .3....c...c...3kkkk 3.....w...w...3kkkk
    .3....b........3w33 3.........b....3w33`),

  fireball: symmetric(`
    .r..r ..r..
    .rr.o r.or.
    .roro .rooy
    rooyy rooyy
    royyw royww
    royww royww
    royww royyw
    .royy .royy
    ..rrr ..rro`),
  meteor: frames(`
    ...oyyo... ...yooy...
    .ooeeeeoo. .oyeeeeyo.
    .oeeweeeo. .oeeweeeo.
    oeeeeeseeo yeeeeeseey
    yeseeeeeuy oeseeeeeuo
    yeeeeseuuy oeeeeseuuo
    oeeeeeuuuo yeeeeeuuuy
    .ouueuuuo. .ouueuuuo.
    .rouuuuor. .roouuoor.
    ...rrrr... ...rrrr...`),
  bomb: frames(`
    r...r ..r.. .r.r.
    .r.r. ..r.. .r.r.
    ..r.. .r.r. ..r..
    .rrr. .rrr. .rrr.
    rwwwr ryyyr rwwwr
    rwwwr rywyr rwwwr
    .rwr. .ryr. .rwr.
    ..r.. ..r.. ..r..`),
  bolt: frames(`
    ...rr rr...
    ..rr. .rr..
    .rw.. ..wr.
    rww.. ..wwr
    rwwwr rwwwr
    ..wwr rww..
    ..wr. .rw..
    .rww. .wwr.
    .rw.. ..wr.
    .w... ...w.`),
  mite: symmetric(`
    o.o ..o
    .oy ooy
    owk .wk
    .oo ooo
    o.. .o.`),
  orb: symmetric(`
    .pp .rr
    ppw rpp
    pww rpw
    pww rpw
    ppw rpp
    .pp .rr`),
};
