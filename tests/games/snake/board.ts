import { paceOf } from '../../../shared/games/snake/board.ts';
import { cellsOf, lay } from '../../../shared/games/snake/body.ts';
import { Direction, NONE, STEPS } from '../../../shared/games/snake/grid.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { isAlive, Phase } from '../../../shared/games/snake/world.ts';
import type { Mode } from '../../../shared/match/setup.ts';
import { type Choices, table } from '../../support/matches.ts';

export const { grid } = table(snake).tuning;

export const keys = { right: { x: 1 }, down: { y: 1 }, left: { x: -1 }, up: { y: -1 } };

const ARROWS = { '>': Direction.right, v: Direction.down, '<': Direction.left, '^': Direction.up };
const HEADS = 'ABCD';

const rowsOf = (picture: string) =>
  picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));

/**
 * A game under way, drawn with its top left corner at column `left` and row `top`. `A` to `D` are the players' heads,
 * and an arrow is a segment that points to the one ahead of it. `o` is an apple, `$` the golden one, `k` the key, and `1` to `4`
 * those of one colour. Other apples lie out of the way.
 */
export function board(
  picture: string,
  { mode = 'solo', left = 10, top = 10, ...choices }: Choices & { mode?: Mode; left?: number; top?: number } = {},
) {
  const rows = rowsOf(picture);
  const marks = rows.flatMap((row, y) => row.map((mark, x) => ({ mark, x: left + x, y: top + y })));
  const heads = [...HEADS].flatMap((letter) => marks.filter(({ mark }) => mark === letter));
  const game = table(snake, mode, { rules: 1, seats: mode === 'turns' ? 2 : heads.length, ...choices });
  const { world, tuning, step } = game;
  const { stepTime } = paceOf(world, tuning);

  const segmentBehind = (ahead) =>
    marks.find(({ mark, x, y }) => {
      const way = STEPS[ARROWS[mark]];
      return way && x + way.x === ahead.x && y + way.y === ahead.y;
    });
  heads.forEach((head, player) => {
    const directions: number[] = [];
    for (let at = segmentBehind(head); at; at = segmentBehind(at)) directions.unshift(ARROWS[at.mark]);
    lay(world.players[player], { x: head.x, y: head.y }, [directions[0], ...directions]);
    Object.assign(world.players[player], {
      phase: Phase.moving,
      movesAt: stepTime,
      slowness: stepTime - tuning.stepTime,
    });
  });

  world.apples.forEach((apple, slot) => {
    const sign = apple.key ? 'k' : apple.golden ? '$' : apple.owner === NONE ? 'o' : String(apple.owner + 1);
    const nth = sign === 'o' ? slot : 0;
    const drawn = marks.filter(({ mark }) => mark === sign)[nth];
    apple.cell = drawn ? grid.cellAt(drawn.x, drawn.y) : apple.golden || apple.key ? NONE : grid.cellAt(5 + slot, 27);
  });
  world.deadline -= world.beganAt;
  world.beganAt = 0;

  return {
    ...game,
    stepTime,
    /** Plays whole steps, with one held input for each player. */
    move: (steps = 1, ...inputs) => step(steps * stepTime, ...inputs),
    alive: () => world.players.map(isAlive),
    kinds: () => game.events.map(({ kind }) => kind),
    /** The same part of the board as it is now, with each body in its head's small letter. */
    picture() {
      const drawn = new Map<number, string>();
      world.players.forEach((each, player) => {
        if (!isAlive(each)) return;
        const [head, ...body] = cellsOf(each, grid);
        for (const cell of body) drawn.set(cell, HEADS[player].toLowerCase());
        drawn.set(head, HEADS[player]);
      });
      return rows.map((row, y) => row.map((_, x) => drawn.get(grid.cellAt(left + x, top + y)) ?? '.').join(' '));
    },
  };
}

/** The same under rules 2, on the open map unless another is named. */
export const board2 = (picture: string, { settings = {}, ...choices } = {}) =>
  board(picture, { rules: 2, settings: { map: 'open', ...settings }, ...choices });

/** What `picture()` should give. */
export const looks = (picture: string) => rowsOf(picture).map((row) => row.join(' '));

/** The same under rules 3. */
export const board3 = (picture: string, choices = {}) => board2(picture, { rules: 3, ...choices });
