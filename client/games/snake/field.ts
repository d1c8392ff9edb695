import { clamp, range } from '../../../shared/core/maths.ts';
import { FIELD_HEIGHT, seconds } from '../../../shared/core/units.ts';
import { closedRings, mapOf } from '../../../shared/games/snake/board.ts';
import { CELL_SIZE, CELLS, centreOf, MARGIN, NONE, ringOf, SIDE } from '../../../shared/games/snake/grid.ts';
import { type Apple, canEat } from '../../../shared/games/snake/world.ts';
import { colourOf } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen } from '../../kit/view.ts';
import type { SnakeFrame } from './snakes.ts';

const BOARD = FIELD_HEIGHT;
const SPROUT_TIME = seconds(0.2);
const TINTS: Record<string, Colour> = {
  open: 'green',
  pillars: 'blue',
  garden: 'lime',
  fort: 'violet',
  rooms: 'brown',
};
const RINGS = range(SIDE / 2).map((ring) =>
  range(CELLS)
    .filter((cell) => ringOf(cell) === ring)
    .map(centreOf),
);

/** Four bars of this thickness, `inset` pixels inside the board. */
function outline(pen: Pen, inset: number, thickness: number, colour: Colour, alpha = 1): void {
  const [side, far] = [BOARD - 2 * inset, BOARD - inset - thickness];
  for (const y of [inset, far]) pen.rect(MARGIN + inset, y, side, thickness, colour, alpha);
  for (const x of [inset, far]) pen.rect(MARGIN + x, inset + thickness, thickness, side - 2 * thickness, colour, alpha);
}

/** The rings that have closed, and a glow on the one that is next. */
function drawClosing(pen: Pen, frame: SnakeFrame): void {
  const { world, tuning } = frame;
  const closed = closedRings(world, frame);
  for (const { x, y } of RINGS.slice(0, closed).flat()) pen.sprite('brick', x, y, { colour: 'red', alpha: 0.5 });
  if (closedRings(world, frame, world.tick + tuning.closeEvery) === closed) return;
  const due = world.deadline + closed * tuning.closeEvery;
  outline(pen, closed * CELL_SIZE, CELL_SIZE, 'red', 0.42 - (0.3 * (due - frame.time)) / tuning.closeEvery);
}

export function drawGround(pen: Pen, frame: SnakeFrame): void {
  const { name, rocks } = mapOf(frame.world, frame.tuning);
  pen.rect(MARGIN, 0, BOARD, BOARD, 'night');
  pen.sprite('lawn', MARGIN + BOARD / 2, BOARD / 2, { scale: CELL_SIZE, colour: TINTS[name], alpha: 0.07 });
  // Walls are a solid line. Edges that wrap are open, with only a post at every other cell.
  if (!frame.tuning.wraps) outline(pen, 0, 2, 'grey');
  else {
    for (let along = CELL_SIZE; along < BOARD; along += 2 * CELL_SIZE) {
      for (const edge of [0, BOARD - 2]) {
        pen.rect(MARGIN + along - 2, edge, 4, 2, 'green');
        pen.rect(MARGIN + edge, along - 2, 2, 4, 'green');
      }
    }
  }
  for (const { x, y } of rocks.map(centreOf)) pen.sprite('rock', x, y, { colour: 'grey' });
  drawClosing(pen, frame);
}

/** A ring of dots that runs down as the apple fades. */
function drawGolden(pen: Pen, { time, tuning }: SnakeFrame, apple: Apple, scale: number): void {
  const { x, y } = centreOf(apple.cell);
  const left = clamp(1 - (time - apple.grewAt) / tuning.goldenLife, 0, 1);
  for (const dot of range(Math.ceil(left * 12))) {
    const angle = (dot * Math.PI) / 6;
    pen.rect(x + 15 * Math.sin(angle) - 1.5, y - 15 * Math.cos(angle) - 0.5, 3, 3, 'yellow', 0.85);
  }
  pen.sprite('golden', x, y, { scale, alpha: Math.min(1, 0.3 + left * 2.5) });
  pen.sprite('glint', x + 5, y - 3, { frame: pen.reducedMotion ? 1 : pen.clock * 6 });
}

/** An apple for one colour bears its number, and is dim to everyone else. */
function drawPlain(pen: Pen, frame: SnakeFrame, apple: Apple, scale: number): void {
  const { x, y } = centreOf(apple.cell);
  const edible = frame.me < 0 || canEat(apple, frame.me);
  const bob = edible && !pen.reducedMotion && (pen.clock * 1.5 + apple.cell / 7) % 1 < 0.5 ? -1 : 0;
  const colour = apple.owner === NONE ? 'red' : colourOf(frame, apple.owner);
  pen.sprite('apple', x, y + bob, { colour, scale, alpha: edible ? 1 : 0.45 });
  if (apple.owner !== NONE) pen.text(String(apple.owner + 1), x + 1, y + 3 + bob, { colour: 'black' });
}

export function drawApples(pen: Pen, frame: SnakeFrame): void {
  for (const apple of frame.world.apples) {
    if (apple.cell === NONE) continue;
    const ripe = apple.grewAt === 0 ? 1 : clamp((frame.time - apple.grewAt + 1) / SPROUT_TIME, 0, 1);
    const scale = 2 * ripe + Math.sin(ripe * Math.PI);
    (apple.golden ? drawGolden : drawPlain)(pen, frame, apple, scale);
  }
}
