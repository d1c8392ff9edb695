// The scenery of each place, from far to near. It is dim, so that nobody takes it for something that can be hit.
import { wrap } from '../../../shared/core/maths.ts';
import { scramble } from '../../../shared/core/random.ts';
import { TICK_RATE } from '../../../shared/core/units.ts';
import { bossNumber } from '../../../shared/games/shooter/boss.ts';
import { HAZARDS } from '../../../shared/games/shooter/tuning-2.ts';
import { stars } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import { drawWeather, type Weather } from '../../kit/scenery.ts';
import type { Pen, SpriteOptions } from '../../kit/view.ts';
import { isText, type ShooterFrame } from './looks.ts';

const SPECKS = 24;
const EMBERS: Weather = { colour: 'orange', dx: -95, dy: -40 };

/** `clock` is seconds into the stage, and stands still for reduced motion. */
type Scenery = (pen: Pen, clock: number) => void;

/** A sprite as wide as the field, repeated, `travel` pixels into its scroll. */
function strip(pen: Pen, name: string, y: number, travel: number, look: SpriteOptions): void {
  const x = pen.field.width / 2 - Math.round(travel % pen.field.width);
  pen.sprite(name, x, y, look);
  pen.sprite(name, x + pen.field.width, y, look);
}

const asteroidBelt: Scenery = (pen, clock) => {
  pen.rect(0, 0, pen.field.width, pen.field.height, 'blue', 0.07);
  stars(pen, -120, 0);
  const x = 520 - clock * 5;
  pen.sprite('planet', x, 150, { colour: 'black', scale: 4 });
  pen.sprite('planet', x, 150, { colour: 'blue', scale: 4, alpha: 0.4 });
  for (let rock = 1; rock <= 22; rock++) {
    const along = wrap(scramble(rock) - clock * (18 + (rock % 3) * 14), pen.field.width + 60) - 30;
    const y = 430 - along / 5 + (scramble(rock + 30) % 90) - 45;
    pen.sprite('rock', along, y, { colour: 'slate', frame: rock, scale: 0.5 + (rock % 3) / 4, alpha: 0.55 });
  }
};

const crystalCave: Scenery = (pen, clock) => {
  pen.rect(0, 0, pen.field.width, pen.field.height, 'green', 0.07);
  const far = { colour: 'green', width: pen.field.width, height: 216, alpha: 0.13 } as const;
  strip(pen, 'ridge', pen.field.height - 108, clock * 24, far);
  strip(pen, 'ridge', 108, clock * 24 + 250, { ...far, flipY: true });
  drawWeather(pen, { colour: 'green', dx: -30, dy: 7 }, SPECKS);
  // The crystals stand on this layer, so it keeps their pace.
  const travel = clock * HAZARDS.crystal.speed * TICK_RATE;
  const near = { colour: 'slate', width: pen.field.width, height: 72 } as const;
  strip(pen, 'ridge', pen.field.height - 22, travel, near);
  strip(pen, 'ridge', 22, travel + 400, { ...near, flipY: true });
};

const edgeOfTheSun: Scenery = (pen, clock) => {
  const bands = 8;
  const height = pen.field.height / bands;
  for (let band = 0; band < bands; band++)
    pen.rect(0, band * height, pen.field.width, height, 'red', 0.05 + band * 0.016);
  pen.sprite('sun', 520 - clock * 2, 450 - clock, { colour: 'red', scale: 6, alpha: 0.36 });
  drawWeather(pen, { ...EMBERS, width: 4 }, SPECKS);
  strip(pen, 'fireSea', pen.field.height - 32, clock * 50, { scale: 4, alpha: 0.22 });
  strip(pen, 'fireSea', pen.field.height - 6, clock * 130 + 200, { scale: 4, alpha: 0.45 });
};

/** A row of `pattern`, repeated across the field. */
function letterStrip(pen: Pen, pattern: string, y: number, travel: number, colour: Colour): void {
  const size = 24;
  const text = pattern.repeat(Math.ceil(pen.field.width / size / pattern.length) + 1);
  const lettering = { colour, size, alpha: 0.4, align: 'left', maxWidth: Infinity, isArt: true } as const;
  pen.text(text, -(travel % (pattern.length * size)), y, lettering);
}

const PIXELS: Scenery[] = [asteroidBelt, crystalCave, edgeOfTheSun];
const LETTERS: Scenery[] = [
  (pen) => stars(pen, -120, 0),
  (pen, clock) => {
    letterStrip(pen, 'V v', 12, clock * HAZARDS.crystal.speed * TICK_RATE, 'green');
    letterStrip(pen, 'A ^', pen.field.height - 10, clock * HAZARDS.crystal.speed * TICK_RATE, 'green');
  },
  (pen, clock) => {
    drawWeather(pen, EMBERS, SPECKS);
    letterStrip(pen, '~', pen.field.height - 8, clock * 130, 'orange');
  },
];

export function drawBackdrop(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  const clock = pen.reducedMotion ? 0 : Math.max(0, time - world.began) / TICK_RATE;
  (isText(frame) ? LETTERS : PIXELS)[bossNumber(world, tuning)](pen, clock);
}
