// A sky and a skyline for each place. They stay dim, so that bombs stand out against them.

import { wrap } from '../../../shared/core/maths.ts';
import { scramble } from '../../../shared/core/random.ts';
import type { Place } from '../../../shared/games/invaders/wave-list.ts';
import { stars } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import { across, drawWeather } from '../../kit/scenery.ts';
import type { Pen } from '../../kit/view.ts';
import { SKYLINE } from './backdrop-art.ts';

export const groundOf = ({ field }: Pen): number => field.height - 24;

export interface Backdrop {
  /** The glow above the horizon. */
  sky: Colour;
  /** The ground's edge, the bunkers and the title. */
  accent: Colour;
  skyline?: { sprite: string; colour: Colour };
  /** What is in the sky. */
  draw(pen: Pen): void;
}

export const BACKDROPS: Record<Place, Backdrop> = {
  city: {
    sky: 'blue',
    accent: 'green',
    skyline: { sprite: 'towers', colour: 'blue' },
    draw(pen) {
      stars(pen, 5, 0);
      pen.sprite('moon', across(pen, 566), 270, { scale: 3, alpha: 0.6 });
    },
  },
  desert: {
    sky: 'orange',
    accent: 'orange',
    skyline: { sprite: 'mesas', colour: 'brown' },
    draw(pen) {
      pen.rect(0, 0, pen.field.width, groundOf(pen), 'pink', 0.07);
      pen.sprite('sun', across(pen, 420), 330, { scale: 5, alpha: 0.25 });
      drawWeather(pen, { colour: 'orange', dx: 40, dy: 2 });
    },
  },
  glacier: {
    sky: 'cyan',
    accent: 'cyan',
    skyline: { sprite: 'peaks', colour: 'cyan' },
    draw(pen) {
      for (let x = 0; x < pen.field.width; x += 32) {
        const foot = 200 + 50 * Math.sin(x / 110 + pen.clock * 0.3);
        pen.rect(x, foot - 110, 32, 110, 'green', 0.05);
        pen.rect(x, foot - 36, 32, 36, 'green', 0.08);
      }
      drawWeather(pen, { colour: 'white', dx: -10, dy: 22 });
    },
  },
  nebula: {
    sky: 'violet',
    accent: 'pink',
    draw(pen) {
      const colours = ['pink', 'blue', 'violet', 'cyan'] as const;
      for (let cloud = 0; cloud < 8; cloud++) {
        const y = 380 - cloud * 42 + (scramble(cloud + 5) % 120) - 60;
        pen.sprite('cloud', across(pen, 30 + cloud * 84), y, {
          colour: colours[cloud % 4],
          scale: 6 + (cloud % 3),
          alpha: 0.1,
        });
      }
      drawWeather(pen, { colour: 'white', dx: 0, dy: 140, height: 14 });
    },
  },
  jungle: {
    sky: 'green',
    accent: 'lime',
    skyline: { sprite: 'trees', colour: 'green' },
    draw(pen) {
      pen.sprite('cloud', across(pen, 130), 290, { colour: 'lime', scale: 5, alpha: 0.08 });
      pen.sprite('planet', across(pen, 130), 290, { colour: 'lime', scale: 1.5, alpha: 0.25 });
      drawWeather(pen, { colour: 'lime', dx: 6, dy: -5 });
    },
  },
  volcano: {
    sky: 'red',
    accent: 'yellow',
    skyline: { sprite: 'volcanoes', colour: 'red' },
    draw(pen) {
      for (let cloud = 0; cloud < 5; cloud++) {
        const x = wrap(cloud * 190 + pen.clock * 6, pen.field.width + 300) - 150;
        pen.sprite('cloud', x, 70 + (cloud % 3) * 80, { colour: 'brown', width: 288, height: 64, alpha: 0.12 });
      }
      drawWeather(pen, { colour: 'orange', dx: 8, dy: -26 });
    },
  },
  moon: {
    sky: 'slate',
    accent: 'white',
    skyline: { sprite: 'craters', colour: 'grey' },
    draw(pen) {
      stars(pen, 2, 0);
      pen.sprite('earth', across(pen, 510), 280, { scale: 4, alpha: 0.3 });
    },
  },
  orbit: {
    sky: 'pink',
    accent: 'violet',
    draw(pen) {
      stars(pen, -24, 6);
      pen.sprite('planet', across(pen, 170), 400, { colour: 'black', scale: 6 });
      pen.sprite('planet', across(pen, 170), 400, { colour: 'violet', scale: 6, alpha: 0.3 });
      pen.sprite('planet', across(pen, 540), 250, { colour: 'orange', scale: 1, alpha: 0.35 });
    },
  },
};

const SCALE = 4;

/** Black first, so that the sky does not show through the dimmed colour. */
function drawSkyline(pen: Pen, { sprite, colour }: NonNullable<Backdrop['skyline']>): void {
  const [width, height] = [SKYLINE.width * SCALE, SKYLINE.height * SCALE];
  for (let x = width / 2; x < pen.field.width + width; x += width) {
    pen.sprite(sprite, x - 110, groundOf(pen) - height * 0.75, {
      colour,
      width,
      height: height * 1.5,
      flipX: true,
      alpha: 0.16,
    });
  }
  for (let x = width / 2; x < pen.field.width + width / 2; x += width) {
    pen.sprite(sprite, x, groundOf(pen) - height / 2, { colour: 'black', scale: SCALE, alpha: 0.6 });
    pen.sprite(sprite, x, groundOf(pen) - height / 2, { colour, scale: SCALE, alpha: 0.4 });
  }
  // A haze keeps the skyline's lights from passing for bombs or bunkers.
  for (const depth of [114, 86, 57]) pen.rect(0, groundOf(pen) - depth, pen.field.width, depth, 'night', 0.24);
}

function drawSky(pen: Pen, colour: Colour): void {
  const bands = 8;
  const height = groundOf(pen) / bands;
  pen.rect(0, 0, pen.field.width, groundOf(pen), 'black');
  for (let band = 0; band < bands; band++)
    pen.rect(0, band * height, pen.field.width, height, colour, 0.02 + band ** 2 * 0.004);
}

export function drawBackdrop({ screen: pen }: Pen, { sky, skyline, draw }: Backdrop): void {
  pen.cached('sky', [sky], (layer) => drawSky(layer, sky));
  draw(pen);
  if (skyline) pen.cached('skyline', [skyline], (layer) => drawSkyline(layer, skyline));
}
