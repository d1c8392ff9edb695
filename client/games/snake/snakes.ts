import { clamp, type Point, range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { cellsOf, headAt, headingOf, wayOf } from '../../../shared/games/snake/body.ts';
import { NONE, STEPS } from '../../../shared/games/snake/grid.ts';
import type { Tuning } from '../../../shared/games/snake/tuning.ts';
import { upgrades } from '../../../shared/games/snake/upgrades.ts';
import { canEat, isAlive, Phase, type SnakeWorld } from '../../../shared/games/snake/world.ts';
import type { Frame } from '../../feeds/feed.ts';
import { colourOf, inDrawingOrder, lateness, ownTagSize, tag, tagSize } from '../../kit/decor.ts';
import type { Area, Pen } from '../../kit/view.ts';
import { type Pose, poseOf } from './pose.ts';
import { drawBody, onBoard, type Stamp, stampFor } from './skin.ts';
import { offer } from './upgrades.ts';

export type SnakeFrame = Frame<SnakeWorld, Tuning>;

/** A wreck lies still for a moment, and then shrivels. */
const WRECK_STAYS = seconds(0.35);
const WRECK_FADES = seconds(0.35);
/** The segments that pass while a label shows. */
const NECK = 8;
const LATE_FAINTNESS = 0.75;
const Eye = { open: 0, shut: 1, dead: 2 } as const;

/** Whether something that this snake can eat lies just ahead. */
function facesApple({ world, tuning }: SnakeFrame, player: number): boolean {
  const snake = world.players[player];
  const { x, y } = STEPS[headingOf(snake)];
  const ahead = [1, 2].map((steps) => tuning.grid.cellAt(snake.x + x * steps, snake.y + y * steps));
  return world.apples.some((apple) => canEat(apple, player) && ahead.includes(apple.cell));
}

function drawHead(pen: Pen, stamp: Stamp, frame: SnakeFrame, player: number, pose: Pose, size: number): void {
  const snake = frame.world.players[player];
  const head = pose.at(0);
  const { facing } = pose;
  const [cos, sin] = [Math.cos(facing) * size, Math.sin(facing) * size];
  const spot = (ahead: number, aside: number): Point => ({
    x: head.x + ahead * cos - aside * sin,
    y: head.y + ahead * sin + aside * cos,
  });
  const look = { colour: colourOf(frame, player), angle: (facing * 180) / Math.PI, scale: 2 * size };
  const alive = isAlive(snake);
  const gapes = alive && facesApple(frame, player);
  const idle = (pen.clock + player * 0.7) % 2.6;
  const eye = !alive ? Eye.dead : snake.stalled > 0 || idle > 2.48 ? Eye.shut : Eye.open;
  // The eyes answer a key at once, even though the turn waits for the middle of the cell.
  const glance = STEPS[wayOf(snake)];
  const gaze = snake.turn === NONE ? 1 : 2;

  if (alive && !gapes && idle < 0.4) stamp('tongue', spot(14, 0), { ...look, frame: idle * 10 });
  stamp('head', spot(-1, 0), { ...look, frame: gapes ? 1 : 0 });
  for (const aside of [-5, 5]) {
    const at = spot(gapes ? -3 : -1, aside);
    stamp('eye', at, { ...look, angle: 0, frame: eye });
    if (eye === Eye.open) stamp('pupil', { x: at.x + gaze * glance.x, y: at.y + gaze * glance.y }, {});
  }
}

/** Shows which way a waiting snake will set off. */
function drawArrows(pen: Pen, frame: SnakeFrame, player: number): void {
  const snake = frame.world.players[player];
  const way = wayOf(snake);
  const { x, y } = headAt(snake, frame.tuning.grid);
  for (const index of range(3)) {
    const away = 26 + index * 12;
    const alpha = pen.reducedMotion ? 0.8 : 0.6 + 0.35 * Math.sin(pen.clock * 6 - index);
    const look = { colour: colourOf(frame, player), angle: way * 90, alpha };
    pen.sprite('arrow', x + STEPS[way].x * away, y + STEPS[way].y * away, look);
  }
}

function drawSnake(pen: Pen, frame: SnakeFrame, player: number): void {
  const { world, time, tuning } = frame;
  const snake = world.players[player];
  const waiting = snake.phase === Phase.waiting;
  const size = isAlive(snake) ? 1 : clamp(1 - (time - snake.movesAt - WRECK_STAYS) / WRECK_FADES, 0, 1);
  if (size === 0) return;
  const pose = poseOf(snake, time, tuning, waiting ? undefined : frame.at(player));
  const solid = stampFor(pen, tuning.grid, tuning.wraps);
  // Where a stalled snake lies is a guess, and rivals pass through it. It fades back in where it really is.
  const alpha = 1 - (player === frame.me ? 0 : LATE_FAINTNESS * lateness(frame, player));
  const stamp: Stamp = alpha < 1 ? (name, at, look) => solid(name, at, { ...look, alpha }) : solid;
  drawBody(stamp, tuning.grid, pose, isAlive(snake) ? colourOf(frame, player) : 'grey', size);
  drawHead(pen, stamp, frame, player, pose, size);
  if (waiting) drawArrows(pen, frame, player);
  if (!isAlive(snake)) return;
  for (let shield = 0; shield < snake.shields; shield++) {
    stamp('shield', pose.at(Math.min(pose.length, 3 + shield)), { colour: 'white' });
  }
  snake.upgrades.forEach((kind, index) => {
    const behind = 3 + snake.shields + index;
    if (behind > pose.length) return;
    stamp('rim', pose.at(behind), { colour: 'night' });
    stamp(offer.spriteOf(upgrades.kinds[kind]), pose.at(behind), {
      colour: offer.looks[kind].colour,
      scale: 1.25,
    });
  });
  // The label rides on the body, where it hides no cell that the snake could enter.
  const { x, y } = onBoard(pose.at(1.6), tuning.grid);
  const half = ownTagSize().width / 2;
  const inner = clamp(x, tuning.grid.margin + half, tuning.grid.margin + tuning.grid.size - half);
  const plate = { colour: 'night', scale: (tagSize(frame) + 4) / 8 } as const;
  if (player !== frame.me && frame.config.players > 1) pen.sprite('rim', inner, y, plate);
  tag(pen, frame, player, inner, y);
}

export function drawSnakes(pen: Pen, frame: SnakeFrame): void {
  for (const player of inDrawingOrder(frame)) drawSnake(pen, frame, player);
}

/** The front of each snake, which would run over the labels that it has just earned. */
export const aroundNecks = ({ world, tuning }: SnakeFrame): Area[] =>
  world.players
    .filter(isAlive)
    .flatMap((snake) => cellsOf(snake, tuning.grid).slice(0, NECK))
    .map((cell) => ({
      ...tuning.grid.centres[cell],
      width: tuning.grid.cellSize + 4,
      height: tuning.grid.cellSize + 4,
    }));
