// Snakes against snakes. Walls are met in moving.ts, and what a crash costs is in deaths.ts.
import { cellsOf, retreat } from './body.ts';
import { justMoved } from './moving.ts';
import { isAlive, isSteerable, Phase, type Snake, type SnakeStage } from './world.ts';

interface Shape {
  snake: Snake;
  cells: number[];
  moved: boolean;
}

/** The phase that this tick leaves a snake in. */
type Judge = (own: Shape, rivals: readonly Shape[]) => number;

const swapped = (a: Shape, b: Shape): boolean =>
  a.moved && b.moved && a.cells[0] === b.cells[1] && a.cells[1] === b.cells[0];

/**
 * Every result is found from the same shapes, so seat order decides nothing. Teammates pass through each other, and
 * anyone through a late snake, which they could not see in time.
 */
const collide =
  (isSolid: (snake: Snake) => boolean, judge: Judge): SnakeStage =>
  (world, { tuning }) => {
    if (!world.players.some((snake) => justMoved(snake, world, tuning))) return;
    const shapes = world.players
      .map((snake): Shape => ({ snake, cells: [], moved: justMoved(snake, world, tuning) }))
      .filter(({ snake, moved }) => isSolid(snake) && (moved || tuning.rivals));
    for (const shape of shapes) shape.cells = cellsOf(shape.snake, tuning.grid);
    const phases = shapes.map((own) =>
      judge(own, tuning.rivals ? shapes.filter((other) => other !== own && !other.snake.late) : []),
    );
    shapes.forEach(({ snake, moved }, index) => {
      if (phases[index] === snake.phase) return;
      snake.phase = phases[index];
      if (moved) retreat(snake);
      snake.movesAt = world.tick;
    });
  };

export const collideSnakes = collide(
  (snake) => isAlive(snake) && snake.phase !== Phase.beaten,
  (own, rivals) => {
    if (!own.moved) return own.snake.phase;
    const [head] = own.cells;
    const met = rivals.filter((rival) => (rival.moved && rival.cells[0] === head) || swapped(own, rival));
    if (met.some((rival) => rival.cells.length >= own.cells.length)) return Phase.beaten;
    const struck =
      own.cells.includes(head, 1) || rivals.some((each) => !met.includes(each) && each.cells.includes(head));
    return struck ? Phase.blocked : Phase.moving;
  },
);

/**
 * Whether a head is in a rival's body. A stalled rival's tail counts as gone, as it would be but for the grace. So does
 * whatever a late player had no way of seeing.
 */
function hitsBody(own: Shape, rival: Shape): boolean {
  const segment = rival.cells.indexOf(own.cells[0], swapped(own, rival) ? 2 : 1);
  return segment >= own.snake.blindFor && !(rival.snake.stalled > 0 && segment === rival.cells.length - 1);
}

/**
 * Rules 2 follows Battlesnake: a snake that has hit a wall blocks nobody, and winning head to head is no defence
 * against a body. Grace can put snakes out of step, so heads also meet when only one has moved.
 */
export const collideSnakes2 = collide(isSteerable, (own, rivals) => {
  const [head] = own.cells;
  const meets = (rival: Shape): boolean => own.snake.blindFor === 0 && (rival.cells[0] === head || swapped(own, rival));
  if (rivals.some((rival) => meets(rival) && rival.cells.length >= own.cells.length)) return Phase.beaten;
  const struck = own.moved && (own.cells.includes(head, 1) || rivals.some((rival) => hitsBody(own, rival)));
  return struck ? Phase.blocked : own.snake.phase;
});
