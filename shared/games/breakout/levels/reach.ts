import { range } from '../../../core/maths.ts';
import { BONUSES, bonusIn, brickIn, CELLS, COLUMNS, cellsOf, ROWS } from '../bricks.ts';

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const SIDES_AND_CORNERS = [...SIDES, [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** The cells that share a side with `cell`, and with `corners` also those that touch it. */
export function neighboursOf(cell: number, corners = false): number[] {
  return (corners ? SIDES_AND_CORNERS : SIDES).flatMap(([across, down]) => {
    const [column, row] = [(cell % COLUMNS) + across, Math.floor(cell / COLUMNS) + down];
    return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS ? [row * COLUMNS + column] : [];
  });
}

/** The bricks of a level that must be broken, but that no ball, blast or fireball can get to. */
export function unreachableBricks(grid: string): number[] {
  const cells = cellsOf(grid);
  const mustBreak = (cell: number): boolean => brickIn(cells[cell]).hits > 0;
  const broken = new Set<number>();
  const breakBrick = (cell: number): void => {
    if (broken.has(cell)) return;
    broken.add(cell);
    if (brickIn(cells[cell]).kind === 'exploding') neighboursOf(cell, true).filter(mustBreak).forEach(breakBrick);
  };
  const explore = (hasFireball: boolean): void => {
    const yields = (cell: number): boolean =>
      cells[cell] === 0 || mustBreak(cell) || (hasFireball && !brickIn(cells[cell]).fireproof);
    // A set's iterator also visits what is added on the way.
    const reached = new Set(range(CELLS).slice(-COLUMNS).filter(yields));
    for (const cell of reached) {
      breakBrick(cell);
      for (const next of neighboursOf(cell).filter(yields)) reached.add(next);
    }
  };
  explore(false);
  if ([...broken].some((cell) => BONUSES[bonusIn(cells[cell])].gift === 'fireball')) explore(true);
  return range(CELLS).filter((cell) => mustBreak(cell) && !broken.has(cell));
}
