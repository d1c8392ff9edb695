// The snakes: with Snake's own skin where they are large enough, and as plain bars where they are not.
import { clamp } from '../../../../shared/core/maths.ts';
import { isOnBoard, isSolid } from '../../../../shared/games/snake/arena/board.ts';
import { isSprinting } from '../../../../shared/games/snake/arena/moving.ts';
import { directionAt } from '../../../../shared/games/snake/body.ts';
import { STEPS } from '../../../../shared/games/snake/grid.ts';
import { glideLeft } from '../../../../shared/games/snake/moving.ts';
import { Phase, type Snake } from '../../../../shared/games/snake/world.ts';
import { colourOf } from '../../../kit/decor.ts';
import type { Colour } from '../../../kit/palette.ts';
import { TEAMS } from '../../../kit/teams.ts';
import type { Pen } from '../../../kit/view.ts';
import { drawBody, type Stamp } from '../skin.ts';
import type { SnakeFrame } from '../snakes.ts';
import { LEAST_FOR_ART } from './board.ts';
import { type Camera, CELL, inCells, isSeen, poseIn } from './camera.ts';

/** A snake that can be passed through is faint. */
const FAINT = 0.45;
/** The share of its time away for which a wreck lies whole. It then shrivels. */
const WRECK_STAYS = 0.5;
/** A team's shape is on every so many segments. */
const SHAPE_EVERY = 3;

export function colourIn(frame: SnakeFrame, player: number): Colour {
  const { team } = frame.world.players[player];
  return team < 0 ? colourOf(frame, player) : TEAMS[team].colour;
}

export const shapeOf = (team: number): string => `team ${team}`;

interface Look {
  colour: Colour;
  alpha: number;
  /** From 0 to 1. */
  size: number;
}

/** One bar for each straight run of the body. */
function drawBars(pen: Pen, { time, tuning }: SnakeFrame, camera: Camera, snake: Snake, look: Look): void {
  const half = 0.4 * camera.cell * look.size;
  const lag = Math.min(1, glideLeft(snake, time, tuning));
  const heading = STEPS[directionAt(snake, 0)];
  const [headX, headY] = [camera.x(snake.x - heading.x * lag), camera.y(snake.y - heading.y * lag)];
  let [x, y, from] = [headX, headY, lag];
  for (let segment = 0; segment < snake.length; segment++) {
    const way = directionAt(snake, segment);
    if (segment + 1 < snake.length && directionAt(snake, segment + 1) === way) continue;
    const to = Math.min(segment + 1, snake.length - 1 + lag);
    const [dx, dy] = [STEPS[way].x * (to - from) * camera.cell, STEPS[way].y * (to - from) * camera.cell];
    const [left, top] = [Math.min(x, x - dx) - half, Math.min(y, y - dy) - half];
    pen.rect(left, top, Math.abs(dx) + 2 * half, Math.abs(dy) + 2 * half, look.colour, look.alpha);
    [x, y, from] = [x - dx, y - dy, to];
  }
  if (snake.team < 0) pen.sprite('smallHead', headX, headY, { ...look, scale: 0.6 * half });
  else pen.sprite(shapeOf(snake.team), headX, headY, { ...look, colour: 'white', scale: 0.6 * half });
}

function drawSkin(pen: Pen, frame: SnakeFrame, camera: Camera, player: number, { colour, alpha, size }: Look): void {
  const snake = frame.world.players[player];
  const zoom = camera.cell / CELL;
  const bright = colour === 'white' || colour === 'yellow' ? 'blue' : 'white';
  const stamp: Stamp = (name, at, { scale = 2, width, height, colour: ink, frame: index = 0, angle }) => {
    const { x, y } = inCells(at);
    const isShape = name === 'marking' && snake.team >= 0;
    if (isShape && index % SHAPE_EVERY !== 2) return;
    // The followed snake has a bright rim, which no other has.
    const isLit = player === camera.follows && name.startsWith('rim');
    pen.sprite(isShape ? shapeOf(snake.team) : isLit ? name.replace('rim', 'flesh') : name, camera.x(x), camera.y(y), {
      alpha,
      angle,
      frame: index,
      colour: isShape ? 'black' : isLit ? bright : ink,
      scale: scale * zoom,
      width: width && width * zoom,
      height: height && height * zoom,
    });
  };
  const pose = poseIn(frame, player);
  const angle = (pose.facing * 180) / Math.PI;
  if (isSprinting(snake) && isOnBoard(snake))
    for (const behind of [0, 1, 2]) stamp('flesh', pose.at(behind), { colour: 'white', scale: 3 - behind / 3 });
  drawBody(stamp, frame.tuning.grid, pose, colour, size);
  stamp('crowdHead', pose.at(0), { colour, angle, scale: 2 * size, frame: Number(!isOnBoard(snake)) });
}

function drawSnake(pen: Pen, frame: SnakeFrame, camera: Camera, player: number): void {
  const { world, time, tuning } = frame;
  const snake = world.players[player];
  if (snake.gone || snake.length === 0 || !isSeen(camera, snake, snake.length)) return;
  const isWreck = snake.phase === Phase.dead;
  const away = (time - snake.movesAt) / tuning.awayTime;
  const size = isWreck ? clamp((1 - away) / (1 - WRECK_STAYS), 0, 1) : 1;
  const isFaint = isWreck || (!isSolid(snake, world.tick) && snake.phase === Phase.moving);
  const look = { colour: isWreck ? 'grey' : colourIn(frame, player), alpha: isFaint ? FAINT : 1, size } as const;
  if (camera.cell < LEAST_FOR_ART) drawBars(pen, frame, camera, snake, look);
  else drawSkin(pen, frame, camera, player, look);
}

export function drawCrowd(pen: Pen, frame: SnakeFrame, camera: Camera): void {
  for (const player of frame.world.players.keys()) if (player !== camera.follows) drawSnake(pen, frame, camera, player);
  if (camera.follows >= 0) drawSnake(pen, frame, camera, camera.follows);
}
