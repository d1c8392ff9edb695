// All that stands still: the backdrop, the sides, the floors and the wall.
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../shared/core/units.ts';
import { brickIn, COLUMNS, dentsIn } from '../../../shared/games/breakout/bricks.ts';
import { centreOf, depth, End, endOf } from '../../../shared/games/breakout/field.ts';
import type { Tuning } from '../../../shared/games/breakout/tuning.ts';
import type { Breakout } from '../../../shared/games/breakout/world.ts';
import type { Frame } from '../../feeds/feed.ts';
import { colourOf } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen } from '../../kit/view.ts';
import { colourOfBrick } from './looks.ts';

export type BreakoutFrame = Frame<Breakout, Tuning>;

const THEMES: readonly Colour[] = ['blue', 'violet', 'green', 'pink', 'cyan', 'orange'];
const GIRDER = 48;
/** A new wall fills in from the top over this many ticks of the gap before it. */
const BUILDING = 40;
/** With no more bricks left than this, hidden ones show faintly. */
const LAST_FEW = 5;

export function drawArena(pen: Pen, frame: BreakoutFrame): void {
  const { world, tuning } = frame;
  const { border, brickWidth } = tuning;
  const colour = THEMES[world.stage % THEMES.length];
  pen.rect(0, 0, FIELD_WIDTH, FIELD_HEIGHT, 'night', 0.55);
  for (let x = border + brickWidth; x < FIELD_WIDTH - border; x += brickWidth) {
    pen.rect(x - 2, 0, 2, FIELD_HEIGHT, colour, 0.07);
  }
  for (let y = (tuning.wallTop % 40) - 2; y < FIELD_HEIGHT; y += 40) pen.rect(0, y, FIELD_WIDTH, 2, colour, 0.07);

  // Each open end glows in the colour of whoever guards it.
  for (const player of tuning.twoEnded ? [0, 1] : [0]) {
    const glow = tuning.twoEnded ? colourOf(frame, player) : colour;
    for (const height of [8, 20, 36, 56]) {
      pen.rect(0, player === 0 ? FIELD_HEIGHT - height : 0, FIELD_WIDTH, height, glow, 0.05);
    }
  }

  const look = { colour, width: border, height: GIRDER };
  for (let along = GIRDER / 2; along < FIELD_HEIGHT; along += GIRDER) {
    pen.sprite('girder', border / 2, along, look);
    pen.sprite('girder', FIELD_WIDTH - border / 2, along, { ...look, flipX: true });
  }
  if (tuning.twoEnded) return;
  for (let along = 8; along < FIELD_WIDTH; along += GIRDER) {
    pen.sprite('girder', along, border / 2, { ...look, angle: 90 });
  }
}

/** A floor is a solid bar. In versus it first grows from the middle, a piece for each brick. */
export function drawFloors(pen: Pen, frame: BreakoutFrame): void {
  const { world, tuning } = frame;
  const room = FIELD_WIDTH - 2 * tuning.border;
  for (const player of tuning.twoEnded ? [0, 1] : [0]) {
    const end = endOf(player, tuning);
    const y = depth(tuning.floorDepth, end) - (end === End.top ? 4 : 0);
    const colour = tuning.twoEnded ? colourOf(frame, player) : 'cyan';
    if (world.floors & end) {
      pen.rect(tuning.border, y - 2, room, 8, colour, 0.3 + 0.15 * Math.sin(pen.clock * 5));
      pen.rect(tuning.border, y, room, 4, colour);
      pen.rect(tuning.border, y + 1, room, 2, 'white');
      continue;
    }
    const { bricks } = world.players[player];
    const piece = room / tuning.bricksPerFloor;
    for (let index = 0; index < bricks; index++) {
      pen.rect(FIELD_WIDTH / 2 + (index - bricks / 2) * piece + 4, y + 1, piece - 8, 2, colour, 0.5);
    }
  }
}

export function drawWall(pen: Pen, { world, tuning }: BreakoutFrame): void {
  const built = world.hold > 0 ? (world.cells.length * (tuning.wallGap - world.hold)) / BUILDING : Infinity;
  world.cells.forEach((value, cell) => {
    const brick = brickIn(value);
    const dents = dentsIn(value);
    if (value === 0 || cell > built) return;
    const isHidden = brick.kind === 'hidden' && dents === 0;
    if (isHidden && world.left > LAST_FEW) return;
    const { x, y } = centreOf(cell, tuning);
    const counts = brick.kind === 'tough' || brick.kind === 'healing' || brick.kind === 'hidden';
    const beat = pen.reducedMotion ? 0 : pen.clock * 2.5 + (cell % COLUMNS) / 7;
    const frame = counts ? brick.hits - dents - 1 : beat;
    pen.sprite(brick.kind, x + 1, y + 1, {
      colour: colourOfBrick(brick),
      frame,
      alpha: isHidden ? 0.2 : 1,
      upright: true,
    });
    if (dents > 0) pen.sprite('crack', x + 1, y + 1, { flipX: dents === 2, upright: true });
  });
}
