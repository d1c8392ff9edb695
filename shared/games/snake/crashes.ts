import type { Stage } from '../../match/stage.ts';
import { cellsOf, headOf, retreat } from './body.ts';
import type { SnakeEvent } from './events.ts';
import { centreOf } from './grid.ts';
import { justMoved } from './moving.ts';
import type { Tuning } from './tuning.ts';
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
export const collideSnakes: Stage<SnakeWorld, Tuning, SnakeEvent> = (world, { config, tuning }) => {
  if (!world.players.some((snake) => justMoved(snake, world, tuning))) return;
  const shapes = world.players
    .filter((snake) => isAlive(snake) && snake.phase !== Phase.beaten)
    .map((snake): Shape => ({ snake, cells: cellsOf(snake), moved: justMoved(snake, world, tuning) }));
  for (const shape of shapes) {
    if (!shape.moved) continue;
    const { snake } = shape;
    snake.phase = fateOf(shape, config.mode === 'versus' ? shapes.filter((other) => other !== shape) : []);
    if (!hasCrashed(snake)) continue;
    retreat(snake);
    snake.movesAt = world.tick;
  }
};

/** A crash costs a life, or in versus gives each survivor a point. Once a round is settled it costs nothing. */
export const killSnakes: Stage<SnakeWorld, Tuning, SnakeEvent> = (world, { config, emit, predictingFor }) => {
  if (predictingFor >= 0 || world.endedAt > 0) return;
  const starved = config.mode === 'solo' && world.tick >= world.deadline;
  let deaths = 0;
  world.players.forEach((snake, player) => {
    if (!isAlive(snake) || !(starved || hasCrashed(snake))) return;
    snake.phase = Phase.dead;
    snake.movesAt = world.tick;
    deaths++;
    emit('crash', player, { ...centreOf(headOf(snake)), player });
  });
  if (deaths === 0) return;
  world.lives = Math.max(0, world.lives - deaths);
  if (config.mode !== 'versus') return;
  world.players.forEach((snake, player) => {
    if (!isAlive(snake)) return;
    snake.score += deaths;
    emit('outlive', snake.score, { ...centreOf(headOf(snake)), player, value: deaths });
  });
};
