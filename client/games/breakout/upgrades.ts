// How upgrades look: on offer, and on the paddle that took them.
import t from '#text/breakout';
import { pullOf } from '../../../shared/games/breakout/capsules.ts';
import { upgrades } from '../../../shared/games/breakout/upgrades.ts';
import { COMMON_ICONS } from '../../kit/icons.ts';
import { upgradeView } from '../../kit/upgrades.ts';
import type { Area, Pen } from '../../kit/view.ts';
import type { BreakoutFrame } from './looks.ts';

const BADGE = 10;

const LOOKS = {
  wide: {
    name: t.gifts.wide,
    colour: 'green',
    icon: `..w........w.. .ww........ww. wwwww....wwwww .ww........ww. ..w........w.. ..............
      .e1111111111e. ee2222222222ee .e3333333333e.`,
  },
  slow: {
    name: t.gifts.slow,
    colour: 'cyan',
    icon: `...1111....w.w ..122221...e.e .12333221..e.e .12322321..eee .12323321.eeee .12322221.eee.
      ..123331eeee.. eeeeeeeeeeee..`,
  },
  twin: {
    name: t.upgrades.twin,
    colour: 'white',
    icon: `.1112....1112. 1ww112..1ww112 1w1122..1w1122 111223..111223 212233..212233 .2333....2333.
      ...e......e... ....e....e.... .....e..e..... ...cccccccc...`,
  },
  gun: {
    name: t.upgrades.gun,
    colour: 'violet',
    icon: `.....ww..... .....yy..... .....oo..... ............ ....1223.... .....12..... .....12.....
      ....1223.... ..11222233.. .1222222223. eeeeeeeeeeee`,
  },
  magnet: { name: t.upgrades.magnet, colour: 'pink', icon: COMMON_ICONS.magnet },
  floor: {
    name: t.gifts.floor,
    colour: 'blue',
    icon: `..........ww. .........wwww .e.......wwww ..e.......ww. ...e....e.... ....e..e..... .....ee......
      1111111111111 2222222222222 3.3.3.3.3.3.3`,
  },
  bomb: {
    name: t.upgrades.bomb,
    colour: 'red',
    icon: `........y.y. .......e.w.. ......e.y.y. ....eee..... ..112223.... .1w122223... .11222223...
      .22222223... .22222233... ..333333....`,
  },
  fire: {
    name: t.gifts.fireball,
    colour: 'orange',
    icon: `.....r.... ....rr.... ...ror..r. .r.roor.r. .rroyoorr. rrooyyoorr rooywwyoor royywwyyor
      .roywwyor. ..rooyor..`,
  },
  gold: { name: t.upgrades.gold, colour: 'yellow', icon: COMMON_ICONS.points },
} as const;

export const offer = upgradeView(upgrades, LOOKS, { shines: true });

/** A badge under the paddle for each that it took, its gun, and its magnet's reach. */
export function drawUpgrades(pen: Pen, frame: BreakoutFrame, player: number, { x, y, width }: Area): void {
  const paddle = frame.world.players[player];
  const step = Math.min(BADGE, width / paddle.upgrades.length);
  paddle.upgrades.forEach((taken, place) => {
    const kind = upgrades.kinds[taken];
    const look = { colour: offer.looks[taken].colour, scale: 0.7 };
    pen.sprite(offer.spriteOf(kind), x + (place - (paddle.upgrades.length - 1) / 2) * step, y + BADGE, look);
  });
  if (upgrades.level(paddle, 'gun') > 0) pen.sprite('gun', x, y - 8);
  for (let along = pullOf(paddle, frame.tuning); along > 0; along -= BADGE) {
    for (const side of [-1, 1]) pen.rect(x + side * (width / 2 + along) - 1, y - 2, 2, 4, 'pink', 0.35);
  }
}
