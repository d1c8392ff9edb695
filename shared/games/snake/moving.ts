import { unpack } from '../../core/input.ts';
import type { Point } from '../../core/maths.ts';
import type { Body } from '../../match/game.ts';
import { inputOf, pressed } from '../../match/world.ts';
import { exitOf, isWall, paceOf } from './board.ts';
import { advance, headingOf, headOf, jumpTo, wayOf } from './body.ts';
import { Direction, isHorizontal, NONE, STEPS } from './grid.ts';
import type { Tuning } from './tuning.ts';
import { isBetweenRounds } from './upgrades.ts';
import {
  isAlive,
  isSteerable,
  Phase,
  type Snake,
  type SnakeParams,
  type SnakeStage,
  type SnakeWorld,
} from './world.ts';

/** More cells than a snake moves in the longest stall that is waited for. */
const MAX_BLIND = 30;

/** The axes that are newly pressed. One key is often still down when the next is struck. */
export function newPressOf(snake: Snake): Point {
  const [now, before] = [inputOf(snake), unpack(snake.steered)];
  return { x: now.x === before.x ? 0 : now.x, y: now.y === before.y ? 0 : now.y };
}

/** Only a press across the way that a snake is going turns it, so it can never reverse. */
function turnAcross(going: number, { x, y }: Point): number {
  if (isHorizontal(going)) return y === 0 ? NONE : y > 0 ? Direction.down : Direction.up;
  return x === 0 ? NONE : x > 0 ? Direction.right : Direction.left;
}

/** Whether a waiting snake sets off as soon as a key is pressed. */
export const keyEndsWait = (world: SnakeWorld, tuning: Tuning): boolean =>
  world.tick > world.beganAt ? tuning.keyEndsReturnWait : world.stage === 0 && tuning.keyEndsFirstWait;

/** Keeps up to two turns for the steps to come. */
export const steerSnakes: SnakeStage = (world, { tuning }) => {
  for (const snake of world.players) {
    if (snake.input === snake.steered || !isSteerable(snake)) continue;
    const press = newPressOf(snake);
    const steers = press.x !== 0 || press.y !== 0;
    snake.steered = snake.input;
    if (snake.phase === Phase.waiting) {
      // A snake that has not set off can still change its mind.
      if (steers) snake.turn = turnAcross(headingOf(snake), press);
      if ((steers || pressed(snake)) && keyEndsWait(world, tuning)) snake.movesAt = world.tick;
    } else if (snake.turn === NONE) snake.turn = turnAcross(headingOf(snake), press);
    else if (snake.laterTurn === NONE) snake.laterTurn = turnAcross(snake.turn, press);
  }
};

export const moveSnakes: SnakeStage = (world, context) => {
  const { tuning, emit } = context;
  if (world.endedAt > 0 && world.tick >= world.endedAt + tuning.outroTime && !isBetweenRounds(world)) return;
  world.players.forEach((snake, player) => {
    if (world.tick < snake.movesAt || !isSteerable(snake)) return;
    const head = headOf(snake, tuning.grid);
    const direction = wayOf(snake);
    const exit = exitOf(world, tuning, head);
    if (snake.turn !== NONE) emit('turn', head, { ...tuning.grid.centres[head], player, value: direction });
    if (isWall(world, context, tuning.grid.neighbour(exit, direction, tuning.wraps))) {
      snake.phase = Phase.blocked;
      return;
    }
    if (exit !== head) {
      jumpTo(snake, tuning.grid, exit);
      emit('portal', head, { ...tuning.grid.centres[exit], player });
    }
    advance(snake, direction);
    snake.phase = Phase.moving;
    snake.blindFor = snake.late > 0 ? Math.min(snake.blindFor + 1, MAX_BLIND) : 0;
    snake.slowness = paceOf(world, tuning).stepTime - tuning.stepTime;
    snake.movesAt = world.tick + stepTimeOf(snake, tuning);
    snake.turn = snake.laterTurn;
    snake.laterTurn = NONE;
  });
};

export const stepTimeOf = (snake: Snake, tuning: Tuning): number => tuning.stepTime + snake.slowness;

export const justMoved = (snake: Snake, world: SnakeWorld, tuning: Tuning): boolean =>
  snake.phase === Phase.moving && snake.movesAt === world.tick + stepTimeOf(snake, tuning);

/**
 * How far a snake is drawn behind its cells at `time`, in cells. The head glides into the cell that it already holds
 * and reaches the middle as the next step is due. So a snake turns in the cell that its nose is seen to be in, and
 * nothing drawn is a guess.
 */
export const glideLeft = (snake: Snake, time: number, tuning: Tuning): number =>
  snake.phase === Phase.moving && snake.stalled === 0
    ? Math.max(0, (snake.movesAt - 1 - time) / stepTimeOf(snake, tuning))
    : 0;

export function heads(world: SnakeWorld, { tuning }: SnakeParams): Body[] {
  return world.players.flatMap((snake, id) => {
    if (!isAlive(snake)) return [];
    const step = STEPS[headingOf(snake)];
    const left = glideLeft(snake, world.tick, tuning);
    return [{ id, ...tuning.grid.pixelAt(snake.x - step.x * left, snake.y - step.y * left) }];
  });
}
