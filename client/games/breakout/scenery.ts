// The sides, the floors and the wall.
import { brickIn, COLUMNS, dentsIn } from '../../../shared/games/breakout/bricks.ts';
import { brickAt, depth, End, endOf } from '../../../shared/games/breakout/field.ts';
import { isMoving } from '../../../shared/games/breakout/motion.ts';
import { hitsToBreak } from '../../../shared/games/breakout/strikes.ts';
import { colourOf } from '../../kit/decor.ts';
import type { Pen } from '../../kit/view.ts';
import { placeOf } from './backdrops.ts';
import { brickSprite } from './brick-art.ts';
import { type BreakoutFrame, colourOfBrick } from './looks.ts';

const GIRDER = 48;
const NET_PIECE = 152;
/** A new wall fills in from the top over this many ticks of the gap before it. */
const BUILDING = 40;
/** With no more bricks left than this, hidden ones show faintly. */
const LAST_FEW = 5;
const MOST_STUDS = 3;
const PULSING = new Set(['exploding', 'growing', 'bumper']);

export function drawSides(pen: Pen, frame: BreakoutFrame): void {
  const { world, tuning } = frame;
  const { border } = tuning;
  const { colour } = placeOf(world);
  const look = { colour, width: border, height: GIRDER };
  // A layer each, as one for all would be a picture of the whole field, nearly all of it empty.
  for (const x of [border / 2, pen.field.width - border / 2]) {
    pen.cached(`side ${x}`, [colour, border], (layer) => {
      for (let y = GIRDER / 2; y < pen.field.height; y += GIRDER)
        layer.sprite('girder', x, y, { ...look, flipX: x > border });
    });
  }
  if (tuning.twoEnded) {
    // Each open end glows in the colour of whoever guards it.
    for (const height of [8, 20, 36]) {
      pen.rect(0, pen.field.height - height, pen.field.width, height, colourOf(frame, 0), 0.07);
      pen.rect(0, 0, pen.field.width, height, colourOf(frame, 1), 0.07);
    }
    return;
  }
  pen.cached('ceiling', [colour, border], (layer) => {
    for (let x = 8; x < pen.field.width; x += GIRDER) layer.sprite('girder', x, border / 2, { ...look, angle: 90 });
  });
}

/** A floor is a solid bar. In versus it first grows from the middle, a piece for each brick. */
export function drawFloors(pen: Pen, frame: BreakoutFrame): void {
  const { world, tuning } = frame;
  const room = pen.field.width - 2 * tuning.border;
  if (world.tick < world.netUntil) {
    const pieces = Math.round(room / NET_PIECE);
    const look = { colour: 'lime', width: room / pieces, height: 10 } as const;
    for (let piece = 0.5; piece < pieces; piece++)
      pen.sprite('net', tuning.border + piece * look.width, pen.field.height - 5, look);
    return;
  }
  for (const player of tuning.twoEnded ? [0, 1] : [0]) {
    const end = endOf(player, tuning);
    const y = depth(tuning.floorDepth, end, tuning) - (end === End.top ? 4 : 0);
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
      pen.rect(pen.field.width / 2 + (index - bricks / 2) * piece + 4, y + 1, piece - 8, 2, colour, 0.5);
    }
  }
}

/** Which frame of its art a brick shows as it pulses. The pulse ripples across the columns. */
const beatOf = (pen: Pen, column: number): number => Math.floor(pen.clock * 2.5 + column / 7);

function drawBrick(pen: Pen, { world, time, tuning }: BreakoutFrame, cell: number, showsHidden: boolean): void {
  const brick = brickIn(world.cells[cell]);
  const { kind } = brick;
  const dents = dentsIn(world.cells[cell]);
  const isHidden = kind === 'hidden' && dents === 0;
  if (kind === 'boss' || kind === 'lock' || (isHidden && !showsHidden)) return;
  const { x, y } = brickAt(world, cell, tuning, time);
  const hitsLeft = hitsToBreak(world.cells[cell], tuning) - dents;
  const marks = kind === 'tough' ? Math.min(hitsLeft, MOST_STUDS) : hitsLeft;
  const showsHits = kind === 'tough' || kind === 'healing' || kind === 'hidden';
  const frame = showsHits ? marks - 1 : PULSING.has(kind) ? beatOf(pen, cell % COLUMNS) : 0;
  const look = { colour: colourOfBrick(brick), frame, alpha: isHidden ? 0.2 : 1, upright: true };
  pen.sprite(brickSprite(kind, tuning), x + 1, y + 1, look);
  const crack = brickSprite('crack', tuning);
  if (dents > 0) pen.sprite(crack, x + 1, y + 1, { flipX: dents === 2, upright: true });
  if (dents === 2 && kind === 'plain') pen.sprite(crack, x + 1, y + 1, { upright: true });
  // Part of a brick that is leaving by one side has come back by the other.
  const room = COLUMNS * tuning.brickWidth;
  const offCentre = x - pen.field.width / 2;
  if (2 * Math.abs(offCentre) > room - tuning.brickWidth)
    pen.sprite(brickSprite(kind, tuning), x + 1 - Math.sign(offCentre) * room, y + 1, look);
}

export function drawWall(pen: Pen, frame: BreakoutFrame): void {
  const { world, tuning } = frame;
  const { cells } = world;
  const built = world.hold > 0 ? (cells.length * (tuning.wallGap - world.hold)) / BUILDING : Infinity;
  const showsHidden = world.left <= Math.max(LAST_FEW, tuning.lastBricks);
  // A layer for each row, so that a hit leaves the other rows' pictures as they are.
  for (let row = 0; row * COLUMNS < cells.length; row++) {
    const resting: number[] = [];
    const inputs: unknown[] = [showsHidden, tuning];
    for (let cell = row * COLUMNS; cell < (row + 1) * COLUMNS && cell <= built; cell++) {
      if (!cells[cell]) continue;
      if (isMoving(world, row) || PULSING.has(brickIn(cells[cell]).kind)) drawBrick(pen, frame, cell, showsHidden);
      else {
        resting.push(cell);
        inputs.push(cell, cells[cell]);
      }
    }
    if (resting.length === 0) continue;
    pen.cached(`row ${row}`, inputs, (layer) => {
      for (const cell of resting) drawBrick(layer, frame, cell, showsHidden);
    });
  }
}
