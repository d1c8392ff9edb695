import { range } from '../../../shared/core/maths.ts';
import { scramble } from '../../../shared/core/random.ts';
import type { Art } from '../../kit/view.ts';
import { ship } from './emblem.ts';
import { enemyArt } from './enemy-art.ts';
import { blinking, mirrored } from './mirrored.ts';

/** Round art, `size` across. `ink` is given each pixel's place, from −1 to 1, and a steady noise, from 0 to 1. */
function disc(size: number, ink: (radius: number, noise: number, x: number, y: number) => string): Art {
  const pixel = (column: number, row: number): string => {
    const [x, y] = [column, row].map((at) => (2 * at + 1) / size - 1);
    const radius = Math.hypot(x, y);
    return radius > 1 ? '.' : ink(radius, scramble(1 + row * size + column) / 2 ** 32, x, y);
  };
  const line = (row: number): string => range(size).reduce((text, column) => text + pixel(column, row), '');
  return range(size).map(line).join('\n');
}

/** A fireball that swells, hollows out and cools. */
const blast = ['wwy', 'wyo', 'yor', '.or', '..r', '..s'].map((inks, frame) =>
  disc(20, (radius, noise) => {
    const depth = (radius + noise * 0.3) / (0.5 + frame * 0.14);
    return depth >= 1 || noise < frame * 0.1 ? '.' : inks[Math.floor(depth * depth * 3)];
  }),
);

/** Banded, and lit from the upper left. */
const planet = disc(56, (radius, noise, x, y) => {
  const bands = Math.sin(y * 11 + x * 2.5) * 0.12;
  const shade = Math.hypot(x + 0.5, y + 0.5) * 0.55 + radius * 0.1 + bands + noise * 0.1;
  return '223344'[Math.max(0, Math.min(5, Math.floor(shade * 6)))];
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
  ship: [ship],
  flame: ['...ooy\nrooyww', '....oy\n..royw', '..r.oy\n.ooyyw'].map(mirrored),
  shot: [mirrored('...2211.\n32211www')],
  bullet: blinking('..rrr..\n.rr*rr.\nrrwwwrr\nr*www*r', 'y', 'r'),
  lance: blinking('..rrrrrrrrrrrrrrrr..r.r.\n.r++++++++++++++rrrr....\nr*wwwwwwwwwwww****++rr.r', 'y', 'o'),
  bubble: [0, 1].map((frame) =>
    disc(25, (radius, _, x, y) => (radius < 0.9 ? '.' : (x * y > 0 ? 1 : 0) === frame ? 'w' : '2')),
  ),
  halo: [disc(27, (radius) => (radius < 0.92 ? '.' : '2'))],
  beacon: blinking('....*....\n...121...\n..12221..\n.122*221.\n+22*w*22+', 'w', '3'),
  spread: capsule('+2nnnnnnwwn2+\n+2nnnnwwnnn2+\n*2nnwnnnnnn2*\n*2nwwnwwwwn2*'),
  rapid: capsule('+2nwnnnwnnn2+\n+2nwwnnwwnn2+\n*2nnwwnnwwn2*\n*2nnnwwnnww2*'),
  shield: capsule('+2nnnwwwnnn2+\n+2nnwnnnwnn2+\n*2nwnn1nnwn2*\n*2nwn111nwn2*'),
  blast,
  planet: [planet],
};
