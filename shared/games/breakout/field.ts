// Where things are. The rules, the bot and the view all ask here.
import { clamp, cosine, divide, type Point, sine, wrap } from '../../core/maths.ts';
import { COLUMNS, ROWS } from './bricks.ts';
import { isMoving, shiftOf } from './motion.ts';
import type { BreakoutParams } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { type Ball, type Bolt, type Breakout, type Capsule, NOBODY, SUBPIXELS } from './world.ts';

/** An end of the field. Only versus has a paddle at the top. */
export const End = { bottom: 1, top: 2 } as const;
export type End = (typeof End)[keyof typeof End];

export const endOf = (player: number, { twoEnded }: Tuning): End => (twoEnded && player === 1 ? End.top : End.bottom);

/** The end that a ball or a capsule is heading for. */
export const endAhead = ({ down }: { down: boolean }): End => (down ? End.bottom : End.top);

/** Turns a y into a distance toward `end`, and back again, so that one rule serves both ends. */
export const depth = (y: number, end: End, tuning: Tuning, unit = 1): number =>
  end === End.top ? tuning.field.height * unit - y : y;

/** The depth of the side of a paddle that meets the ball. */
export const faceOf = (player: number, { tuning }: BreakoutParams): number =>
  tuning.paddleFace - player * tuning.rowGap;

export const paddleY = (player: number, params: BreakoutParams): number =>
  depth(faceOf(player, params) + params.tuning.paddleHeight / 2, endOf(player, params.tuning), params.tuning);

/** The depth of a ball's centre as it touches a paddle, in subpixels. */
export const lineOf = (player: number, params: BreakoutParams): number =>
  (faceOf(player, params) - params.tuning.ballRadius) * SUBPIXELS;

/** In subpixels a tick. */
export const velocityOf = ({ lean, down, speed }: Ball): Point => ({
  x: sine(lean, speed),
  y: cosine(lean, down ? speed : -speed),
});

/** In subpixels. */
export function ballAt(world: Breakout, ball: Ball, params: BreakoutParams, tick = world.tick): Point {
  if (ball.holder !== NOBODY) {
    const { border, ballRadius, brickWidth } = params.tuning;
    const x = world.players[ball.holder].x * SUBPIXELS + ball.x;
    return {
      x: clamp(x, (border + ballRadius) * SUBPIXELS, (border + COLUMNS * brickWidth - ballRadius) * SUBPIXELS),
      y: depth(lineOf(ball.holder, params), endOf(ball.holder, params.tuning), params.tuning, SUBPIXELS),
    };
  }
  const velocity = velocityOf(ball);
  return { x: ball.x + velocity.x * (tick - ball.since), y: ball.y + velocity.y * (tick - ball.since) };
}

export const inPixels = ({ x, y }: Point): Point => ({ x: divide(x, SUBPIXELS), y: divide(y, SUBPIXELS) });

/** Where a cell is while its row stands still. */
export const centreOf = (cell: number, { border, wallTop, brickWidth, brickHeight }: Tuning): Point => ({
  x: border + ((cell % COLUMNS) + 0.5) * brickWidth,
  y: wallTop + (Math.floor(cell / COLUMNS) + 0.5) * brickHeight,
});

/** Where a cell is at a time. */
export function brickAt(world: Breakout, cell: number, tuning: Tuning, time = world.tick): Point {
  const at = centreOf(cell, tuning);
  const shift = shiftOf(world, Math.floor(cell / COLUMNS), time, tuning) / SUBPIXELS;
  if (shift !== 0) at.x = tuning.border + wrap(at.x - tuning.border + shift, COLUMNS * tuning.brickWidth);
  return at;
}

export function capsuleAt(capsule: Capsule, time: number, tuning: Tuning): Point {
  const { x, y } = centreOf(capsule.cell, tuning);
  return { x: x + capsule.shift, y: y + (capsule.down ? 1 : -1) * tuning.capsuleSpeed * (time - capsule.since) };
}

export const boltY = ({ owner, since }: Bolt, time: number, params: BreakoutParams): number =>
  depth(faceOf(owner, params) - params.tuning.boltSpeed * (time - since), endOf(owner, params.tuning), params.tuning);

/** The cells that a square overlaps, given its centre and half its side in subpixels. Touching is not overlapping. */
export function cellsUnder(
  world: Breakout,
  { x, y }: Point,
  reach: number,
  tuning: Tuning,
  tick = world.tick,
): number[] {
  const across = x - tuning.border * SUBPIXELS;
  const along = y - tuning.wallTop * SUBPIXELS;
  const width = tuning.brickWidth * SUBPIXELS;
  const height = tuning.brickHeight * SUBPIXELS;
  const firstColumn = Math.max(0, Math.floor((across - reach) / width));
  const endColumn = Math.min(COLUMNS, Math.ceil((across + reach) / width));
  const endRow = Math.min(ROWS, Math.ceil((along + reach) / height));
  const cells: number[] = [];
  for (let row = Math.max(0, Math.floor((along - reach) / height)); row < endRow; row++) {
    if (isMoving(world, row)) {
      const middle = across - shiftOf(world, row, tick, tuning);
      for (let column = Math.floor((middle - reach) / width); column * width < middle + reach; column++) {
        cells.push(row * COLUMNS + wrap(column, COLUMNS));
      }
    } else for (let column = firstColumn; column < endColumn; column++) cells.push(row * COLUMNS + column);
  }
  return cells;
}

/** The cell itself, and those around it. */
export function around(world: Breakout, cell: number, tuning: Tuning): number[] {
  const { x, y } = brickAt(world, cell, tuning);
  const column = (across: number) => {
    const at = { x: (x + across * tuning.brickWidth) * SUBPIXELS, y: y * SUBPIXELS };
    return cellsUnder(world, at, tuning.brickHeight * SUBPIXELS, tuning);
  };
  return [...new Set([-1, 0, 1].flatMap(column))];
}

/** The cells that balls are in, where no brick may appear. */
export const cellsWithBalls = (world: Breakout, params: BreakoutParams): number[] =>
  world.balls.flatMap((ball) => {
    if (ball.owner === NOBODY) return [];
    return cellsUnder(world, ballAt(world, ball, params), params.tuning.ballRadius * SUBPIXELS, params.tuning);
  });
