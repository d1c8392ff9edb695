import t from '#text/breakout';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { dark, drawDarkness } from '../../kit/darkness.ts';
import type { Pen, View } from '../../kit/view.ts';
import type { BreakoutFrame } from './looks.ts';

const LIGHT = 72;

export const twists: View['twists'] = {
  tiny: {
    name: t.twists.tiny,
    icon: '.....ww..... .....ww..... ............ r..........r rr........rr rrr.wccw.rrr rr..wbbw..rr r..........r',
  },
  multiball: {
    name: t.twists.multiball,
    icon: `.....ww..... ....wwww.... .ww.wwww.ww. wwww.ww.wwww wwww....wwww .ww..ee..ww. ...e....e... ....e..e....
      ..wccccccw.. ..wbbbbbbw..`,
  },
  dynamite: {
    name: t.twists.dynamite,
    icon: `.......y.y.. ......e.w... .....e.y.y.. .rr.rrr.rr.. .rr.rrr.rr.. .eeeeeeeee.. .rr.rrr.rr.. .rr.rrr.rr..
      .eeeeeeeee.. .rr.rrr.rr..`,
  },
  dark,
};

/** In the dark, the paddle and each ball carry a light. */
export function drawNight(pen: Pen, frame: BreakoutFrame): void {
  if (frame.config.twist !== 'dark') return;
  const lights = breakout.bodies(frame.world, frame).map((body) => ({ ...(frame.at(body.id) ?? body), radius: LIGHT }));
  drawDarkness(pen, lights);
}
