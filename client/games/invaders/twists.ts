// A heat's twists, as the pages name them and as the field shows them.
import t from '#text/invaders';
import { isFlying, missileAt } from '../../../shared/games/invaders/missiles.ts';
import { frames } from '../../kit/art-shorthand.ts';
import { dark, drawDarkness } from '../../kit/darkness.ts';
import type { Pen } from '../../kit/view.ts';
import type { InvadersFrame } from './looks.ts';

const [fast, meteors, arsenal] = frames(`
  ............ r........... ..wwwwwwww..
  .....g....g. .or...r..... .wggggggggw.
  ww...gggggg. r.oo...o.... wgkkkkkkkkgw
  ....gwkggwkg .o.oyyo.o... wgkwkwwkwkgw
  www.gggggggg ..ooeeeeo... wgkkwwwwkkgw
  ....gggggggg ...yeeweeo.. wgkkwwwwkkgw
  ww...gg..gg. ...yeeeeso.. wgkkkwwkkkgw
  ....g..gg..g ...oeseeso.. wgkkkwwkkkgw
  ............ ....osssor.. .wggggggggw.
  ............ .....oorr... ..wwwwwwww..`);

export const twists = {
  dark,
  fast: { name: t.twists.fast, icon: fast },
  meteors: { name: t.twists.meteors, icon: meteors },
  arsenal: { name: t.twists.arsenal, icon: arsenal },
};

/** In the dark, the ship and its shots are lamps. Bombs are drawn later, and so always show. */
export function drawTwist(pen: Pen, frame: InvadersFrame): void {
  const { config, world, time, tuning } = frame;
  if (config.twist !== 'dark') return;
  const ship = frame.at(0);
  const shots = world.players[0].shots
    .filter(isFlying)
    .map((shot) => ({ ...missileAt(shot, time, tuning), radius: 64 }));
  drawDarkness(pen, ship ? [{ ...ship, radius: 96 }, ...shots] : shots);
}
