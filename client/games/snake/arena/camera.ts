// Which part of the board is on screen: what is around one snake, or all of it.
import { clamp, type Point, type Size } from '../../../../shared/core/maths.ts';
import { seconds } from '../../../../shared/core/units.ts';
import { closingAt, MIDDLE } from '../../../../shared/games/snake/arena/board.ts';
import { entranceOf } from '../../../../shared/games/snake/arena/rules.ts';
import { Phase } from '../../../../shared/games/snake/world.ts';
import type { Viewpoint } from '../../../feeds/feed.ts';
import type { Pen } from '../../../kit/view.ts';
import { type Pose, poseOf } from '../pose.ts';
import type { SnakeFrame } from '../snakes.ts';

/** A cell's size close up, which is the size that Snake's art is drawn for. */
export const CELL = 16;
/** A larger screen draws this many pixels larger, and so shows no more of the board. */
const MOST_PIXELS = 800 * 500;
/** The picture leaves a wreck for the place of return this long before the snake does. */
const PAN_TIME = seconds(0.3);
const ZOOM_LAG = seconds(2);
/** The page counts down across the middle, so the snake lies this share of the height above it until nearly the end. */
const COUNTDOWN = { rise: 0.28, fades: seconds(0.4) };

export function sizeIn({ width, height }: Size): Size {
  const scale = Math.max(1, Math.sqrt((width * height) / MOST_PIXELS));
  return { width: Math.max(CELL, Math.round(width / scale)), height: Math.max(CELL, Math.round(height / scale)) };
}

/** The player whom the picture follows, or −1 for the whole board. */
export const followedIn = ({ follows, me }: Viewpoint): number => follows ?? me;

export interface Camera {
  /** A player, or −1. */
  follows: number;
  /** The cell in the middle of the screen, and how many more are seen on each side of it. */
  middle: Point;
  sees: Point;
  /** A cell's size in pixels. */
  cell: number;
  /** Where the middle of a column or a row is on the screen. */
  x(column: number): number;
  y(row: number): number;
}

/** From the field pixels of a pose to columns and rows. */
export const inCells = ({ x, y }: Point): Point => ({ x: x / CELL - 0.5, y: y / CELL - 0.5 });

export function poseIn(frame: SnakeFrame, player: number): Pose {
  const snake = frame.world.players[player];
  return poseOf(snake, frame.time, frame.tuning, snake.phase === Phase.moving ? frame.at(player) : undefined);
}

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

function focusOn(frame: SnakeFrame, player: number, { reducedMotion }: Pen): Point {
  const { world, time, tuning } = frame;
  const snake = world.players[player];
  if (snake.length === 0) return entranceOf(world, frame, player);
  // The middle of the neck rounds the corners that the head takes at once.
  const pose = poseIn(frame, player);
  const neck = inCells(between(between(pose.at(0), pose.at(2), 0.5), pose.at(1), 1 / 3));
  const along = clamp(1 - (snake.movesAt + tuning.awayTime - time) / PAN_TIME, 0, 1);
  if (snake.phase !== Phase.dead || reducedMotion || along === 0) return neck;
  return between(neck, entranceOf(world, frame, player), along * along * (3 - 2 * along));
}

export function cameraFor(pen: Pen, frame: SnakeFrame): Camera {
  const { width, height } = pen.field;
  const { world } = frame;
  const player = followedIn(frame);
  const follows = world.players[player]?.gone === false ? player : -1;
  // The whole board grows on the screen as it closes, smoothly and a little behind its walls.
  const reach = world.reach - closingAt(world, frame.time - ZOOM_LAG);
  const whole = Math.min(width / (3 * reach + 3), height / (2 * reach + 3));
  const cell = follows < 0 ? whole : CELL;
  const focus = follows < 0 ? MIDDLE : focusOn(frame, follows, pen);
  const rise = follows < 0 ? 0 : (Math.min(1, world.countdown / COUNTDOWN.fades) * COUNTDOWN.rise * height) / cell;
  const middle = { x: focus.x, y: focus.y + rise };
  return {
    follows,
    cell,
    middle: { x: Math.round(middle.x), y: Math.round(middle.y) },
    sees: { x: Math.ceil(width / cell / 2) + 1, y: Math.ceil(height / cell / 2) + 1 },
    x: (column) => width / 2 + (column - middle.x) * cell,
    y: (row) => height / 2 + (row - middle.y) * cell,
  };
}

/** Whether a cell is on screen, or within `margin` cells of it. */
export const isSeen = ({ middle, sees }: Camera, { x, y }: Point, margin = 0): boolean =>
  Math.abs(x - middle.x) <= sees.x + margin && Math.abs(y - middle.y) <= sees.y + margin;
