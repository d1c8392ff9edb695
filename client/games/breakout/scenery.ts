// The sides, the floors and the wall.
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../shared/core/units.ts';
import { brickIn, COLUMNS, dentsIn } from '../../../shared/games/breakout/bricks.ts';
import { brickAt, depth, End, endOf } from '../../../shared/games/breakout/field.ts';
import { colourOf } from '../../kit/decor.ts';
import type { Pen } from '../../kit/view.ts';
import { placeOf } from './backdrops.ts';
import type { BreakoutFrame } from './frame.ts';
import { colourOfBrick } from './looks.ts';

const GIRDER = 48;
/** A new wall fills in from the top over this many ticks of the gap before it. */
const BUILDING = 40;
/** With no more bricks left than this, hidden ones show faintly. */
const LAST_FEW = 5;

export function drawSides(pen: Pen, frame: BreakoutFrame): void {
  const { world, tuning } = frame;
  const { border } = tuning;
  const { colour } = placeOf(world);
  const look = { colour, width: border, height: GIRDER };
  for (let along = GIRDER / 2; along < FIELD_HEIGHT; along += GIRDER) {
    pen.sprite('girder', border / 2, along, look);
    pen.sprite('girder', FIELD_WIDTH - border / 2, along, { ...look, flipX: true });
  }
  if (tuning.twoEnded) {
    // Each open end glows in the colour of whoever guards it.
    for (const height of [8, 20, 36]) {
      pen.rect(0, FIELD_HEIGHT - height, FIELD_WIDTH, height, colourOf(frame, 0), 0.07);
      pen.rect(0, 0, FIELD_WIDTH, height, colourOf(frame, 1), 0.07);
    }
    return;
  }
  for (let along = 8; along < FIELD_WIDTH; along += GIRDER) {
    pen.sprite('girder', along, border / 2, { ...look, angle: 90 });
  }
}

/** A floor is a solid bar. In versus it first grows from the middle, a piece for each brick. */
export function drawFloors(pen: Pen, frame: BreakoutFrame): void {
  const { world, tuning } = frame;
  const room = FIELD_WIDTH - 2 * tuning.border;
  if (world.tick < world.netUntil) {
    const look = { colour: 'lime', width: room / 4, height: 10 } as const;
    for (let piece = 0.5; piece < 4; piece++)
      pen.sprite('net', tuning.border + piece * look.width, FIELD_HEIGHT - 5, look);
    return;
  }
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

export function drawWall(pen: Pen, { world, time, tuning }: BreakoutFrame): void {
  const { cells } = world;
  const built = world.hold > 0 ? (cells.length * (tuning.wallGap - world.hold)) / BUILDING : Infinity;
  const room = COLUMNS * tuning.brickWidth;
  for (let cell = 0; cell < cells.length && cell <= built; cell++) {
    if (cells[cell] === 0) continue;
    const brick = brickIn(cells[cell]);
    const { kind } = brick;
    const dents = dentsIn(cells[cell]);
    const isHidden = kind === 'hidden' && dents === 0;
    if (kind === 'boss' || (isHidden && world.left > Math.max(LAST_FEW, tuning.lastBricks))) continue;
    const { x, y } = brickAt(world, cell, tuning, time);
    const showsHits = kind === 'tough' || kind === 'healing' || kind === 'hidden';
    const beat = pen.reducedMotion ? 0 : pen.clock * 2.5 + (cell % COLUMNS) / 7;
    const frame = showsHits ? brick.hits - dents - 1 : beat;
    const look = { colour: colourOfBrick(brick), frame, alpha: isHidden ? 0.2 : 1, upright: true };
    pen.sprite(kind, x + 1, y + 1, look);
    if (dents > 0) pen.sprite('crack', x + 1, y + 1, { flipX: dents === 2, upright: true });
    // Part of a brick that is leaving by one side has come back by the other.
    const offCentre = x - FIELD_WIDTH / 2;
    if (2 * Math.abs(offCentre) > room - tuning.brickWidth)
      pen.sprite(kind, x + 1 - Math.sign(offCentre) * room, y + 1, look);
  }
}
