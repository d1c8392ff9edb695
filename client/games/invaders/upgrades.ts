// How each upgrade looks: on offer, and fitted to a ship.
import t from '#text/invaders';
import type { Point } from '../../../shared/core/maths.ts';
import { escortsOf } from '../../../shared/games/invaders/escorts.ts';
import { isPlated, levelOf, type Upgrade, upgrades } from '../../../shared/games/invaders/upgrades.ts';
import { symmetric } from '../../kit/art-shorthand.ts';
import { colourOf } from '../../kit/decor.ts';
import { COMMON_ICONS } from '../../kit/icons.ts';
import { upgradeView } from '../../kit/upgrades.ts';
import type { Pen, UpgradeLook } from '../../kit/view.ts';
import type { InvadersFrame } from './looks.ts';

const [rapid, wings, drill, mortar, escort, engine, plating, battery, tempo] = symmetric(`
  ......w w.....w ......w ..y...y ....... ...1111 1111111 .....ee 1111111
  .....w1 11....1 .....1w ...y... ......w ...1www 1w22222 ..11111 .1kkkkk
  ....w12 .2....2 .....1w ....111 ......1 ...1222 1w2wwww ..1kkkk .1wwwww
  ...w12. .22...2 ....21w y..1ww2 .w...12 ..12222 122w222 ..1kwww ..1wwww
  ..w12.w ..2...2 .ee.21w ..1ww22 .1..122 .122222 122w222 ..1kkkk ...1www
  ..12.w1 ..33..3 .ee.21w ..1w222 121.222 .333333 122w222 ..1k222 ....1kw
  ....w12 ...3... ....21w ..22222 323.3.3 ..oyyww .222w22 ..1k222 ...1kkw
  ...w12. ......w .ee.21w y.22222 .y..... ..royyw .3222ww ..1kkkk ..1kkkw
  ..w12.. .....12 .ee.21w ...3222 ....... ...royy ..32222 ..1k222 .1kkkww
  ..12... ...1122 ....321 ...y333 ....... ....roy ...3322 ..1k222 .1kwwww
  ....... ..33333 .....32 ..y...y ....... ......r .....33 ..33333 3333333`);

/** A part is drawn on both sides of the ship: its x, y, width and height, then how far along each further level's is. */
type Part = readonly [x: number, y: number, width: number, height: number, dx: number, dy: number];

const LOOKS: Record<Upgrade, UpgradeLook & { part?: Part }> = {
  rapid: { icon: rapid, colour: 'cyan', name: t.upgrades.rapid, part: [2, -10, 2, 4, 0, -3] },
  wings: { icon: wings, colour: 'green', name: t.upgrades.wings, part: [13, -2, 2, 8, 2, -2] },
  drill: { icon: drill, colour: 'violet', name: t.upgrades.drill, part: [0, -13, 1, 5, 0, -4] },
  mortar: { icon: mortar, colour: 'red', name: t.upgrades.mortar, part: [5, -5, 4, 3, 0, -4] },
  escort: { icon: escort, colour: 'blue', name: t.upgrades.escort },
  engine: { icon: engine, colour: 'orange', name: t.upgrades.engine, part: [8, 8, 3, 6, -4, 0] },
  plating: { icon: plating, colour: 'grey', name: t.upgrades.plating, part: [9, 1, 4, 2, 0, 3] },
  battery: { icon: battery, colour: 'lime', name: t.upgrades.battery, part: [2, 3, 2, 4, 3, 0] },
  tempo: { icon: tempo, colour: 'pink', name: t.upgrades.tempo, part: [9, -8, 2, 3, 0, -4] },
  bounty: { icon: COMMON_ICONS.points, colour: 'yellow', name: t.upgrades.bounty, part: [0, -2, 2, 2, 0, 3] },
};

export const offer = upgradeView(upgrades, LOOKS, { shines: true });

/** What a ship has taken, and its escorts. Those that were a gift are golden. */
export function drawFittings(pen: Pen, frame: InvadersFrame, player: number, at: Point): void {
  const { world, time, tuning } = frame;
  const ship = world.players[player];
  for (const kind of upgrades.kinds) {
    const { part, colour } = LOOKS[kind];
    for (let level = 0; part && level < levelOf(ship, kind); level++) {
      const [x, y, width, height, dx, dy] = part;
      const out = x + level * dx;
      for (const left of [out, -out - width]) pen.rect(at.x + left, at.y + y + level * dy, width, height, colour);
    }
  }
  if (isPlated(ship, time)) pen.sprite('shield', at.x, at.y - 4, { colour: 'grey', alpha: 0.7 });
  escortsOf(ship, time, tuning).forEach(({ x, y }, index) => {
    const colour = index < levelOf(ship, 'escort') ? colourOf(frame, player) : 'yellow';
    pen.sprite('escort', at.x + x - ship.x, y + 2, { colour, frame: pen.clock * 6 });
  });
}
