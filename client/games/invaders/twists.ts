// A heat's twists, as the pages name them and as the field shows them.
import t from '#text/invaders';
import { isFlying, missileAt } from '../../../shared/games/invaders/missiles.ts';
import { drawDarkness } from '../../kit/darkness.ts';
import type { Pen } from '../../kit/view.ts';
import type { InvadersFrame } from './frame.ts';
import { frames } from './strips.ts';

const [dark, fast, meteors, arsenal] = frames(`
  ...yyyy..... ............ r........... ..wwwwwwww..
  ..yyy.....w. .....g....g. .or...r..... .wggggggggw.
  .yyy........ ww...gggggg. r.oo...o.... wgkkkkkkkkgw
  .yyy........ ....gwkggwkg .o.oyyo.o... wgkwkwwkwkgw
  .yyy...w.... www.gggggggg ..ooeeeeo... wgkkwwwwkkgw
  .yyyy....... ....gggggggg ...yeeweeo.. wgkkwwwwkkgw
  .yyyyy....y. ww...gg..gg. ...yeeeeso.. wgkkkwwkkkgw
  ..yyyyyyyy.. ....g..gg..g ...oeseeso.. wgkkkwwkkkgw
  ...yyyyyy... ............ ....osssor.. .wggggggggw.
  ............ ............ .....oorr... ..wwwwwwww..`);

export const twists = {
  dark: { name: t.twists.dark, icon: dark },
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
