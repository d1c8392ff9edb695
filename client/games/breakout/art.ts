import type { Gift } from '../../../shared/games/breakout/bricks.ts';
import type { Art } from '../../kit/view.ts';
import { backdropArt } from './backdrops.ts';
import { bossArt } from './boss-art.ts';
import { brickArt } from './brick-art.ts';
import { teamworkArt } from './teamwork.ts';

/** What is painted on each capsule. */
const ICONS: Record<Gift, Art> = {
  points: '....w.... ..wwwww.. ...www... ...www... ..w...w..',
  wide: '..w...w.. .ww...ww. wwwwwwwww .ww...ww. ..w...w..',
  narrow: '.w.....w. .ww...ww. wwww.wwww .ww...ww. .w.....w.',
  slow: '..wwwww.. ...www... ....w.... ...www... ..wwwww..',
  fast: '.ww..ww.. ..ww..ww. ...ww..ww ..ww..ww. .ww..ww..',
  catch: '.ww...ww. .ww...ww. .ww...ww. .wwwwwww. ..wwwww..',
  ball: '......ww. .w...wwww www..wwww .w....ww. .........',
  laser: '.....ww.. ....ww... ..wwwww.. ...ww.... ..ww.....',
  fireball: '....y.... ...yy.y.. ..yywyy.. ..ywwwy.. ...www...',
  floor: '....w.... ...www... ......... wwwwwwwww w.w.w.w.w',
  life: '..ww.ww.. .wwwwwww. ..wwwww.. ...www... ....w....',
};

/** A capsule that twinkles, with the icon in its window. */
function capsule(icon: Art): Art[] {
  const window = icon.split(' ').map((row) => `1234${row.replaceAll('.', '4')}4323`);
  const rows = ['..1111111111111..', '.122444444444222.', ...window, '.222444444444223.', '..3333333333333..'];
  const art = rows.join('\n');
  return [art, art.replaceAll('1', 'w').replaceAll('2', '1')];
}

const blast = [
  '......... ......... ....y.... ...ywy... ..ywwwy.. ...ywy... ....y.... ......... .........',
  '....o.... ..oyyyo.. .oywwwyo. .ywwwwwy. oywwwwwyo .ywwwwwy. .oywwwyo. ..oyyyo.. ....o....',
  '..rooor.. .royyyor. roy...yor oy.....yo oy.....yo oy.....yo roy...yor .royyyor. ..rooor..',
  '..r.u.r.. .u.....u. r.......r ......... u.......u ......... r.......r .u.....u. ..r.u.r..',
];

const zigzag = '...yw.. ..yw... .yw.... .wwwwy. ...wy.. ..wy... ..ywww. ....wy. ...wy.. ...w...';

export const sprites: Record<string, readonly Art[]> = {
  ...brickArt,
  ...backdropArt,
  ...bossArt,
  ...teamworkArt,
  ...Object.fromEntries(Object.entries(ICONS).map(([gift, icon]) => [gift, capsule(icon)])),
  orb: ['.1112. 1ww112 1w1122 111222 212223 .2233.'],
  flame: [
    '..o.r... .royyor. .oywwyo. rywwwwyo oywwwwyr .oywwyo. .royyor. ...r.o..',
    '...r.o.. .ooyyrr. rrywwyo. oywwwwy. .ywwwwyo .oywwyrr .rryyoo. ..o.r...',
  ],
  /** One column of a paddle, to be stretched. */
  deck: ['1 2 2 3 4'],
  cap: ['.wwwk wweek weesk eessk .sssk'], // not shown
  gun: ['.r. .w. ewe ses'], // not shown
  bolt: ['w y y o r', 'w w y r o'],
  /** A length of the sides and the ceiling. */
  girder: ['e2334k e2334k e2334k e2334k e2334k e2334k e2334k k4444k e1123k e1w23k e1223k k4444k'],
  net: [['1', '2...2...', '.2.2.2.2', '..2...2.', '.2.2.2.2'].map((row) => ''.padEnd(76, row)).join(' ')],
  present: ['..yy...yy.. ...yy.yy... 11111y11111 22222y22222 .3333o3333. .2222y2223. .2222y2223. .3333o3333.'],
  blast,
  lightning: [zigzag, zigzag.replaceAll('y', 'c'), zigzag.replaceAll('y', '.').replaceAll('w', 'c')],
};
