// One beat of the arena: every snake that is due moves and eats, is held before an obstacle, or crashes.
import { divide } from '../../../core/maths.ts';
import { isGuessed } from '../../../match/stage.ts';
import { inputOf, LATE_FOR } from '../../../match/world.ts';
import { advance, grow, spineOf, wayOf, waysOf } from '../body.ts';
import { NONE, STEPS } from '../grid.ts';
import { Phase, type Snake, type SnakeContext, type SnakeStage, type SnakeWorld } from '../world.ts';
import { beatOf, isOnBoard, isSolid, MIDDLE, meetsWall, reachAt } from './board.ts';
import { Food, feed, setFood } from './food.ts';
import { findMoves, HEAD_ON, type Move, WALL } from './obstacles.ts';
import { BOUNTY_POINTS, CUT_OFF_POINTS, EFFORT, GRACE, MAX_LENGTH } from './tuning.ts';

/** This tick was taken without its player's input. For a moment afterwards it is only safe, and eats again. */
const isGhostly = (snake: Snake): boolean => snake.late === LATE_FOR;

export const isSprinting = (snake: Snake): boolean => snake.slowness < 0;

const isDueAt =
  (tick: number) =>
  (snake: Snake): boolean =>
    tick >= snake.movesAt && isOnBoard(snake);

/** A snake that cannot crash is turned away from a wall, towards the middle. */
export const turnSafeSnakes: SnakeStage = (world, { tuning }) => {
  const { tick } = world;
  if (tick % beatOf(tuning) > 0) return;
  const [reach, isDue] = [reachAt(world, tick), isDueAt(tick)];
  for (const snake of world.players) {
    if (isSolid(snake, tick) || !isDue(snake) || !meetsWall(reach, snake, wayOf(snake))) continue;
    const inwards = (way: number): number => STEPS[way].x * (MIDDLE.x - snake.x) + STEPS[way].y * (MIDDLE.y - snake.y);
    const [, right, left] = waysOf(snake);
    snake.turn = inwards(left) > inwards(right) ? left : right;
    snake.laterTurn = NONE;
  }
};

function step(world: SnakeWorld, { tuning }: SnakeContext, snake: Snake): void {
  const hasSpare = snake.length > tuning.startLength;
  const sprints = hasSpare && snake.late === 0 && inputOf(snake).fire;
  advance(snake, wayOf(snake));
  if (snake.growth > 0) {
    snake.growth--;
    if (snake.length < MAX_LENGTH) grow(snake);
  }
  snake.effort += sprints ? EFFORT.sprinting : hasSpare && isGhostly(snake) ? EFFORT.ghostly : 0;
  if (snake.effort >= EFFORT.segment) {
    snake.effort -= EFFORT.segment;
    snake.length--;
  }
  snake.longest = Math.max(snake.longest, snake.length);
  snake.phase = Phase.moving;
  snake.stalled = 0;
  snake.slowness = sprints ? -beatOf(tuning) : 0;
  snake.movesAt = world.tick + tuning.stepTime + snake.slowness;
  snake.turn = snake.laterTurn;
  snake.laterTurn = NONE;
}

/** Whether a blocked snake has run out of grace. Head to head, the longer waits for the shorter to crash. */
function mustCrash(world: SnakeWorld, context: SnakeContext, { snake, player, obstacle, segment }: Move): boolean {
  if (!isSolid(snake, world.tick) || isGuessed(context, player)) return false;
  if (obstacle === WALL) return snake.stalled >= GRACE.wall;
  if (segment === HEAD_ON && snake.length > world.players[obstacle].length) return false;
  return snake.stalled >= GRACE.snake;
}

function hold(world: SnakeWorld, { tuning, emit }: SnakeContext, { snake, player, cell }: Move): void {
  if (snake.stalled === 0) emit('stall', cell, { x: snake.x, y: snake.y, player });
  snake.stalled = Math.min(snake.stalled + 1, GRACE.wall);
  snake.movesAt = world.tick + beatOf(tuning);
}

/** What cutting this player off is worth. */
const priceOf = (world: SnakeWorld, player: number): number =>
  player === world.leader ? BOUNTY_POINTS : CUT_OFF_POINTS;

function crash(world: SnakeWorld, { tuning, emit }: SnakeContext, { snake, player, obstacle, segment }: Move): void {
  const value = obstacle === WALL || obstacle === player ? 0 : priceOf(world, player);
  if (value > 0) {
    world.players[obstacle].score += value;
    world.players[obstacle].cutOffs++;
  }
  // The wreck keeps its length, to be drawn. The snake comes back with `growth`.
  const spare = snake.length + snake.growth - tuning.startLength;
  snake.growth = divide(spare * tuning.keptAfterCrash, 100);
  Object.assign(snake, { phase: Phase.dead, movesAt: world.tick, crashedAt: world.tick, crashes: snake.crashes + 1 });
  Object.assign(snake, { struck: obstacle, headOn: segment === HEAD_ON, price: value });
  for (const [index, { x, y }] of spineOf(snake, snake.length).entries()) {
    if (index % 2 === 1) setFood(world, x, y, Food.scrap);
  }
  emit('crash', player, { x: snake.x, y: snake.y, player, value, facts: { struck: obstacle } });
}

export const moveCrowd: SnakeStage = (world, context) => {
  if (world.tick % beatOf(context.tuning) > 0) return;
  const moves = findMoves(world, isDueAt(world.tick));
  const crashed = moves.filter((move) => move.obstacle !== NONE && mustCrash(world, context, move));
  const free = moves.filter(({ obstacle }) => obstacle === NONE);
  for (const move of moves) if (move.obstacle !== NONE && !crashed.includes(move)) hold(world, context, move);
  for (const { snake } of free) step(world, context, snake);
  const eaters = free.filter(({ snake }) => !isGhostly(snake));
  for (const { player } of eaters) feed(world, context, player);
  for (const { snake } of eaters) setFood(world, snake.x, snake.y, Food.none);
  for (const move of crashed) crash(world, context, move);
};
