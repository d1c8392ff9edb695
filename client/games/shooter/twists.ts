// The pictures and names of a heat's twists, and the one that is the view's alone.
import t from '#text/shooter';
import { volleyX } from '../../../shared/games/shooter/shots.ts';
import { disc, generated, inkAt } from '../../kit/art-shorthand.ts';
import { dark, drawDarkness } from '../../kit/darkness.ts';
import type { Pen } from '../../kit/view.ts';
import type { ShooterFrame } from './looks.ts';

const SHIP_LIGHT = { ahead: 70, radius: 150 };
const SHOT_LIGHT = 56;

export const twists = {
  dark,
  swarm: {
    name: t.twists.swarm,
    icon: generated(12, 12, ({ x, y }) => ([x, y].some((at) => Math.floor(at * 6 + 6) % 4 === 3) ? '.' : 'l')),
  },
  bombs: { name: t.twists.bombs, icon: disc(12, ({ radius }) => inkAt('wyoor', radius)) },
  rocks: {
    name: t.twists.rocks,
    icon: disc(12, ({ radius, noise }) => (radius + noise / 4 > 1.05 ? '.' : inkAt('uuus', noise))),
  },
};

/** The ship and its shots light the way. */
export function drawNight(pen: Pen, frame: ShooterFrame): void {
  const { world, tuning, time } = frame;
  const [ship] = world.players;
  const { x, y } = frame.at(0) ?? ship;
  const shots = ship.volleys
    .filter(({ flying }) => flying > 0)
    .map((volley) => ({ x: volleyX(volley, tuning, time), y: volley.y, radius: SHOT_LIGHT }));
  drawDarkness(pen, [{ x: x + SHIP_LIGHT.ahead, y, radius: SHIP_LIGHT.radius }, ...shots]);
}
