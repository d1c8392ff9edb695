import { wrap } from '../../../shared/core/maths.ts';
import { scramble } from '../../../shared/core/random.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../shared/core/units.ts';
import { bossNumber } from '../../../shared/games/shooter/boss.ts';
import { stars } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen } from '../../kit/view.ts';
import { isText, PLACES, type ShooterFrame } from './looks.ts';

const TOWER_WIDTH = 40;
const STREAKS = 6;

/** A skyline along the top and the bottom, `travel` pixels into its scroll. Dim, so that nobody takes it for a wall. */
function skyline(pen: Pen, travel: number, tallest: number, colour: Colour, alpha: number): void {
  const first = Math.floor(travel / TOWER_WIDTH);
  for (let tower = first; tower <= first + FIELD_WIDTH / TOWER_WIDTH; tower++) {
    const x = tower * TOWER_WIDTH - Math.round(travel);
    const [below, above] = [1, -1].map((side) => 4 + 4 * (scramble(side * tower + tallest) % (tallest / 4)));
    pen.rect(x, FIELD_HEIGHT - below, TOWER_WIDTH, below, colour, alpha);
    pen.rect(x, 0, TOWER_WIDTH, above / 2, colour, alpha);
  }
}

/** From far to near: stars, a planet, two skylines and streaks of dust. */
export function drawBackdrop(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  stars(pen, -120, 0);
  if (isText(frame)) return;
  const { sky } = PLACES[bossNumber(world, tuning)];
  const clock = pen.reducedMotion ? 0 : pen.clock;
  const planetX = 520 - (pen.reducedMotion ? 0 : (time - world.began) / 14);
  const planetY = world.stage % 2 ? 320 : 150;
  pen.sprite('planet', planetX, planetY, { colour: 'black', scale: 4 });
  pen.sprite('planet', planetX, planetY, { colour: sky, scale: 4, alpha: 0.24 });
  skyline(pen, clock * 30, 56, sky, 0.09);
  skyline(pen, clock * 75, 24, 'night', 1);
  if (pen.reducedMotion) return;
  for (let streak = 1; streak <= STREAKS; streak++) {
    const x = wrap(scramble(streak) - clock * (380 + streak * 30), FIELD_WIDTH * 2);
    pen.rect(x - 40, scramble(streak + 50) % FIELD_HEIGHT, 40, 1, 'slate', 0.6);
  }
}
