import { cellsOf, headOf, retreat } from './body.ts';
import { centreOf } from './grid.ts';
import { justMoved } from './moving.ts';
import { isUndecided } from './rounds.ts';
import type { SnakeContext, SnakeStage } from './stage.ts';
import { hasCrashed, isAlive, Phase, type Snake, type SnakeWorld } from './world.ts';

interface Shape {
  snake: Snake;
  cells: number[];
  moved: boolean;
}

/** Whether two heads have just entered one cell, or swapped cells. */
const headToHead = (a: Shape, b: Shape): boolean =>
  b.moved && (a.cells[0] === b.cells[0] || (a.cells[0] === b.cells[1] && a.cells[1] === b.cells[0]));

/** The phase that a snake's step leaves it in. */
function fateOf(own: Shape, rivals: readonly Shape[]): number {
  const [head] = own.cells;
  const met = rivals.filter((rival) => headToHead(own, rival));
  if (met.some((rival) => rival.cells.length >= own.cells.length)) return Phase.beaten;
  const struck = own.cells.includes(head, 1) || rivals.some((each) => !met.includes(each) && each.cells.includes(head));
  return struck ? Phase.blocked : Phase.moving;
}

/** Every fate is found before any is applied. Teammates pass through each other. */
export const collideSnakes: SnakeStage = (world, { tuning }) => {
  if (!world.players.some((snake) => justMoved(snake, world, tuning))) return;
  const shapes = world.players
    .filter((snake) => isAlive(snake) && snake.phase !== Phase.beaten)
    .map((snake): Shape => ({ snake, cells: cellsOf(snake), moved: justMoved(snake, world, tuning) }));
  for (const shape of shapes) {
    if (!shape.moved) continue;
    const { snake } = shape;
    snake.phase = fateOf(shape, tuning.rivals ? shapes.filter((other) => other !== shape) : []);
    if (!hasCrashed(snake)) continue;
    retreat(snake);
    snake.movesAt = world.tick;
  }
};

/** Returns how many died. A crash after the round is settled kills nobody. */
function kill(world: SnakeWorld, context: SnakeContext, dies: (snake: Snake) => boolean): number {
  if (!isUndecided(world, context)) return 0;
  let deaths = 0;
  world.players.forEach((snake, player) => {
    if (!isAlive(snake) || !dies(snake)) return;
    snake.phase = Phase.dead;
    snake.movesAt = world.tick;
    deaths++;
    context.emit('crash', player, { ...centreOf(headOf(snake)), player });
  });
  return deaths;
}

export const killSnakes: SnakeStage = (world, context) => {
  world.lives = Math.max(0, world.lives - kill(world, context, hasCrashed));
};

export const killSnakesForFree: SnakeStage = (world, context) => {
  kill(world, context, hasCrashed);
};

export const killStarved: SnakeStage = (world, context) => {
  if (world.tick >= world.deadline) world.lives -= kill(world, context, () => true);
};

/** Each survivor scores for each rival that died on this tick. */
export const scoreSurvivors: SnakeStage = (world, { emit }) => {
  const deaths = world.players.filter(({ phase, movesAt }) => phase === Phase.dead && movesAt === world.tick).length;
  if (deaths === 0) return;
  world.players.forEach((snake, player) => {
    if (!isAlive(snake)) return;
    snake.score += deaths;
    emit('outlive', snake.score, { ...centreOf(headOf(snake)), player, value: deaths });
  });
};
