// What lies in the way of each snake that is about to move. The cells that heads are making for are marked, and every
// body is then walked once, so the cost follows the snakes' total length and not the number of pairs.
import { wayOf } from '../body.ts';
import { NONE, STEPS } from '../grid.ts';
import type { Snake, SnakeWorld } from '../world.ts';
import { COLUMNS, cellAt, cellBehind, isSolid, meetsWall, ROWS, reachAt } from './board.ts';

/** What a snake can run into, beside a player's snake. */
export const WALL = -2;

export interface Move {
  player: number;
  snake: Snake;
  /** The cell that it is making for. */
  cell: number;
  /** `NONE`, `WALL` or a player, who may be the mover. */
  obstacle: number;
  /** Which of that player's segments, or `HEAD_ON`. */
  segment: number;
  /** Another move into the same cell. */
  rival?: Move;
}

export const HEAD_ON = -1;

export const areTeammates = (a: Snake, b: Snake): boolean => a !== b && a.team >= 0 && a.team === b.team;

/** By cell: 1 more than the index of the last move into it. All 0 between calls. */
const wanted = new Uint8Array(COLUMNS * ROWS);

/** Of several snakes in one cell, the one whose head is nearest counts. */
function block(move: Move, player: number, snake: Snake, segment: number): void {
  if (areTeammates(move.snake, snake) || (move.obstacle !== NONE && move.segment <= segment)) return;
  move.obstacle = player;
  move.segment = segment;
}

/** All is found from the board as it stands, before anything moves, so seat order decides nothing. */
export function findMoves(world: SnakeWorld, isDue: (snake: Snake) => boolean): Move[] {
  const { players, tick } = world;
  const reach = reachAt(world, tick);
  const moves: Move[] = [];
  players.forEach((snake, player) => {
    if (!isDue(snake)) return;
    const way = wayOf(snake);
    const cell = cellAt(snake.x + STEPS[way].x, snake.y + STEPS[way].y);
    const obstacle = meetsWall(reach, snake, way) ? WALL : NONE;
    const move: Move = { player, snake, cell, obstacle, segment: 0, rival: undefined };
    moves.push(move);
    if (obstacle === WALL || !isSolid(snake, tick)) return;
    if (wanted[cell] > 0) move.rival = moves[wanted[cell] - 1];
    wanted[cell] = moves.length;
    for (let other = move.rival; other; other = other.rival) {
      block(move, other.player, other.snake, HEAD_ON);
      block(other, player, snake, HEAD_ON);
    }
  });
  players.forEach((snake, player) => {
    if (!isSolid(snake, tick)) return;
    // The tail of a snake that is moving on leaves its cell in time.
    const length = snake.length - (isDue(snake) && snake.growth === 0 ? 1 : 0);
    let cell = cellAt(snake.x, snake.y);
    for (let segment = 0; segment < length; cell = cellBehind(snake, segment++, cell)) {
      if (wanted[cell] === 0) continue;
      for (let move: Move | undefined = moves[wanted[cell] - 1]; move; move = move.rival) {
        const faces = segment === 0 && wayOf(snake) === (wayOf(move.snake) + 2) % 4;
        block(move, player, snake, faces ? HEAD_ON : segment);
      }
    }
  });
  for (const { cell } of moves) wanted[cell] = 0;
  return moves;
}
