// What the games' backdrops have in common.
import { wrap } from '../../shared/core/maths.ts';
import { scramble } from '../../shared/core/random.ts';
import { FIELD_1 } from '../../shared/match/ruleset.ts';
import type { Colour } from './palette.ts';
import type { Pen } from './view.ts';

/** Scenery is placed for the wide field, and moves closer together on the upright one. */
export const across = ({ field }: Pen, x: number): number => (x * field.width) / FIELD_1.width;

export interface Weather {
  colour: Colour;
  /** Pixels a second. */
  dx: number;
  dy: number;
  width?: number;
  height?: number;
}

/** Snow, rain, embers and the like, fainter than anything that matters. */
export function drawWeather(pen: Pen, { colour, dx, dy, width = 2, height = 2 }: Weather, count = 36): void {
  for (let speck = 0; speck < count; speck++) {
    const travel = pen.clock * (1 + (speck % 3) / 2);
    const x = wrap((scramble(speck + 1) % pen.field.width) + dx * travel, pen.field.width);
    const y = wrap((scramble(speck + 99) % pen.field.height) + dy * travel, pen.field.height);
    pen.rect(x, y, width, height, colour, 0.2 + (speck % 3) * 0.08);
  }
}
