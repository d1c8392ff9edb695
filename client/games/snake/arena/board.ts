// The ground, its walls and the food on it.
import { acrossOf, MIDDLE, reachAt, stepsOutside } from '../../../../shared/games/snake/arena/board.ts';
import { Food, forEachFood } from '../../../../shared/games/snake/arena/food.ts';
import { CLOSING } from '../../../../shared/games/snake/arena/tuning.ts';
import type { Colour } from '../../../kit/palette.ts';
import type { Pen } from '../../../kit/view.ts';
import type { SnakeFrame } from '../snakes.ts';
import { type Camera, CELL } from './camera.ts';

/** The ground has a line every so many cells, which shows motion where nothing else is near. */
const LINES_EVERY = 5;
/** Below this many pixels a cell, art cannot be made out, and plain blocks are quicker. */
export const LEAST_FOR_ART = 7;

/** Four bars `thickness` pixels wide, just outside a board of this reach. */
function border(pen: Pen, camera: Camera, reach: number, thickness: number, colour: Colour, alpha = 1): void {
  const [left, right] = [-1, 1].map((side) => camera.x(MIDDLE.x + side * (acrossOf(reach) + 0.5)));
  const [top, bottom] = [-1, 1].map((side) => camera.y(MIDDLE.y + side * (reach + 0.5)));
  for (const y of [top - thickness, bottom])
    pen.rect(left - thickness, y, right - left + 2 * thickness, thickness, colour, alpha);
  for (const x of [left - thickness, right]) pen.rect(x, top, thickness, bottom - top, colour, alpha);
}

export function drawGround(pen: Pen, { world }: SnakeFrame, camera: Camera): void {
  const { middle, sees, cell } = camera;
  const reach = reachAt(world, world.tick);
  const left = Math.max(MIDDLE.x - acrossOf(reach), middle.x - sees.x);
  const right = Math.min(MIDDLE.x + acrossOf(reach), middle.x + sees.x) + 1;
  const top = Math.max(MIDDLE.y - reach, middle.y - sees.y);
  const bottom = Math.min(MIDDLE.y + reach, middle.y + sees.y) + 1;
  const [x, y] = [camera.x(left - 0.5), camera.y(top - 0.5)];
  const [width, height] = [(right - left) * cell, (bottom - top) * cell];
  if (width > 0 && height > 0) pen.rect(x, y, width, height, 'night');
  const firstLine = (from: number): number => Math.ceil(from / LINES_EVERY) * LINES_EVERY;
  const thickness = cell / CELL;
  for (let column = firstLine(left); column < right; column += LINES_EVERY)
    pen.rect(camera.x(column - 0.5), y, thickness, height, 'slate', 0.5);
  for (let row = firstLine(top); row < bottom; row += LINES_EVERY)
    pen.rect(x, camera.y(row - 0.5), width, thickness, 'slate', 0.5);
  // What the walls are about to take is shaded, so that there is time to leave it.
  const soon = reachAt(world, world.tick + CLOSING.warning);
  if (soon < reach) border(pen, camera, soon, (acrossOf(reach) - acrossOf(soon)) * cell, 'red', 0.2);
  border(pen, camera, reach, Math.max(2, cell / 2), soon < world.reach ? 'red' : 'blue');
}

const FOOD_LOOKS: Record<number, { sprite: string; colour: Colour; size: number }> = {
  [Food.apple]: { sprite: 'apple', colour: 'red', size: 0.6 },
  [Food.scrap]: { sprite: 'gem', colour: 'lime', size: 0.6 },
  [Food.golden]: { sprite: 'golden', colour: 'yellow', size: 1.2 },
};

export function drawFood(pen: Pen, { world }: SnakeFrame, camera: Camera): void {
  const { cell } = camera;
  const reach = reachAt(world, world.tick);
  const swell = 1 + 0.1 * Math.sin(pen.clock * 5);
  forEachFood(world, camera.middle, camera.sees, (column, row, kind) => {
    if (stepsOutside(reach, column, row) > 0) return;
    const { sprite, colour, size } = FOOD_LOOKS[kind];
    const [x, y, side] = [camera.x(column), camera.y(row), size * cell];
    if (cell < LEAST_FOR_ART) pen.rect(x - side / 2, y - side / 2, side, side, colour);
    else pen.sprite(sprite, x, y, { colour, scale: (cell / CELL) * (kind === Food.golden ? 2 * swell : 1.5) });
  });
}
