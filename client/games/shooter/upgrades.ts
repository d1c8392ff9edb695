// How upgrades look: on offer, and fitted to a ship.
import t from '#text/shooter';
import type { Point } from '../../../shared/core/maths.ts';
import { UPGRADE } from '../../../shared/games/shooter/tuning-3.ts';
import { levelOf, type Upgrade, upgrades } from '../../../shared/games/shooter/upgrades.ts';
import type { Ship } from '../../../shared/games/shooter/world.ts';
import type { Colour } from '../../kit/palette.ts';
import { upgradeView } from '../../kit/upgrades.ts';
import type { Art, Pen } from '../../kit/view.ts';
import { mirrored } from './mirrored.ts';

/** `top` is the upper half of its icon, with spaces between the rows. */
const look = (kind: Upgrade, colour: Colour, top: string): { icon: Art; colour: Colour; name(): string } => ({
  icon: mirrored(top.replaceAll(' ', '\n')),
  colour,
  name: t.upgrades[kind],
});

const LOOKS = {
  power: look('power', 'red', '.......2222.. ..3..2211112. .....21wwww12 33.2221wwww12'),
  pierce: look('pierce', 'white', '....eee...... ...e...e.1... ...e...e.11.. .........111. 2222222221111'),
  wide: look('wide', 'lime', '....211...... ......211.... .3.....211... ........211.. 3.3.....21w.. ........21w..'),
  overdrive: look('overdrive', 'orange', '3...2...1.... 33..22..11... .33..22..11.. ..33..22..11. ...33..22..1w'),
  drone: look(
    'drone',
    'cyan',
    '..2211....... ...22w1.w.w.. ..2233....... ............. .ee.......... ..eeee....... ..eewee.w.w..',
  ),
  blast: look('blast', 'orange', '......2...... .2....2....2. ..2..212..2.. ...2211122... ...21www12... 22211www11222'),
  mender: look(
    'mender',
    'green',
    '....22222.... ..22.....22.. .2....w....2. .2....w....2. 2.....w.....2 2..wwwwwww..2',
  ),
  magnet: look('magnet', 'pink', '...22222ww..w .2211111ww.w. .21.......... 21........... 21.........ww'),
  reactor: look('reactor', 'yellow', '...2222222... .22.......22. 2....111....2 2...1www1...2 2.2.1www1.2.2'),
  combo: look('combo', 'violet', '.2222...1111. 2....2.1....1 2...11122...1 2...1...2...1'),
};

export const offer = upgradeView(upgrades, LOOKS);

/** What each adds to both sides of a ship: its near corner, from the ship's middle, and its size for one level. */
const PARTS: Record<Exclude<Upgrade, 'drone'>, [x: number, y: number, length: number, width: number]> = {
  power: [6, 5, 7, 4],
  pierce: [15, 0, 10, 1],
  wide: [-10, 17, 8, 3],
  overdrive: [0, 10, 7, 2],
  blast: [-2, 13, 5, 4],
  mender: [-8, 6, 4, 3],
  magnet: [12, 2, 4, 3],
  reactor: [-14, 0, 4, 3],
  combo: [-20, 9, 5, 3],
};

export function drawFittings(pen: Pen, ship: Ship, { x, y }: Point, colour: Colour, alpha: number): void {
  for (const taken of new Set(ship.upgrades)) {
    const kind = upgrades.kinds[taken];
    const level = levelOf(ship, kind);
    if (kind === 'drone') {
      for (const offset of UPGRADE.droneOffsets.slice(0, level))
        pen.sprite('drone', x, y + offset, { colour, alpha, frame: pen.clock * 3 });
      continue;
    }
    const [along, out, length, width] = PARTS[kind];
    for (const top of [y + out, y - out - width])
      pen.rect(x + along, top, length * level, width, LOOKS[kind].colour, alpha);
  }
}
