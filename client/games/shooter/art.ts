import { disc, generated } from '../../kit/art-shorthand.ts';
import type { Art } from '../../kit/view.ts';
import { ship } from './emblem.ts';
import { enemyArt } from './enemy-art.ts';
import { blinking, mirrored } from './mirrored.ts';
import { placeArt } from './place-art.ts';

/** A fireball that swells, hollows out and cools. */
const blast = ['wwy', 'wyo', 'yor', '.or', '..r', '..s'].map((inks, frame) =>
  disc(20, ({ radius, noise }) => {
    const depth = (radius + noise * 0.3) / (0.5 + frame * 0.14);
    return depth >= 1 || noise < frame * 0.1 ? '.' : inks[Math.floor(depth * depth * 3)];
  }),
);

/** A bomb's shock wave: a bowed front, and a wake that thins out. */
const wave = generated(30, 80, ({ x, y, noise }) => {
  const behind = 1 - y * y * 0.6 - x;
  return behind < 0 || noise < (behind - 0.3) * 0.8 ? '.' : 'w1122233'[Math.min(7, Math.floor(behind * 8))];
});

const capsule = (sign: string): Art[] =>
  blinking(
    `
    ...**+++**...
    ..*2222222*..
    .+2nnnnnnn2+.
    ${sign}`,
    'w',
    '2',
  );

export const sprites: Record<string, readonly Art[]> = {
  ...enemyArt,
  ...placeArt,
  ship: [ship],
  broadShip: [
    mirrored(`
      ...2221ww.......
      ....321.........
      ....3221........
      ...s33221.......
      ..se332221......
      ...s3332221.....
      .see332222211...
      sew2222nccw2211.
      see2222nbbc2221w`),
  ],
  flame: ['...ooy\nrooyww', '....oy\n..royw', '..r.oy\n.ooyyw'].map(mirrored),
  shot: [mirrored('...2211.\n32211www')],
  heavyShot: [mirrored('.....2211..\n..3221www1.\n32211wwwww1')],
  wideShot: [mirrored('.32.....\n...21...\n....21..\n.....21.\n.3...21w\n.....21w\n3.3..21w')],
  bullet: blinking('..rrr..\n.rr*rr.\nrrwwwrr\nr*www*r', 'y', 'r'),
  lance: blinking('..rrrrrrrrrrrrrrrr..r.r.\n.r++++++++++++++rrrr....\nr*wwwwwwwwwwww****++rr.r', 'y', 'o'),
  bubble: [0, 1].map((frame) =>
    disc(25, ({ radius, x, y }) => (radius < 0.9 ? '.' : (x * y > 0 ? 1 : 0) === frame ? 'w' : '2')),
  ),
  halo: [disc(27, ({ radius }) => (radius < 0.92 ? '.' : '2'))],
  beacon: blinking('....*....\n...121...\n..12221..\n.122*221.\n+22*w*22+', 'w', '3'),
  spread: capsule('+2nnnnnnwwn2+\n+2nnnnwwnnn2+\n*2nnwnnnnnn2*\n*2nwwnwwwwn2*'),
  rapid: capsule('+2nwnnnwnnn2+\n+2nwwnnwwnn2+\n*2nnwwnnwwn2*\n*2nnnwwnnww2*'),
  shield: capsule('+2nnnwwwnnn2+\n+2nnwnnnwnn2+\n*2nwnn1nnwn2*\n*2nwn111nwn2*'),
  blast,
  bomb: blinking('....*+*....\n..1122223..\n.11w222233.\n.1w22+2233.\n+122+*+233+\n*12+*w*+33*', 'w', 'y'),
  chevron: [mirrored('22....\n.22...\n..22..\n...21.\n....1w')],
  spark: [
    '...y...\n...y...\n..ywy..\nyywwwyy',
    '.......\n.y...y.\n..ywy..\n..www..',
    '...o...\n.......\n.......\no..y..o',
  ].map(mirrored),
  wave: [wave],
  drone: blinking('2211....\n.32211..\n*32nw21w', 'y', 'o'),
  sweep: [
    mirrored('4....4..3..33.2222111www\n..4....3..3.33222211wwww\n.....4..33.332222111wwww\n.4..3..3.33322222111wwww'),
  ],
  plate: [mirrored('.321.\n3221w\n3221w\n3221w')],
  target: [
    disc(15, ({ radius, x, y }) =>
      radius > 0.86 || (radius > 0.4 && Math.abs(x * y) < 0.01) ? '1' : radius < 0.15 ? 'w' : '.',
    ),
  ],
};
