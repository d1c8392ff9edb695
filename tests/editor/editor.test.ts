import { describe, expect, it } from 'vitest';
import { Draft } from '../../client/pages/editor/draft.ts';
import { cellsBetween, ERASER, emptyWall, mirrorOf, painted, regionAt } from '../../client/pages/editor/edits.ts';
import { range } from '../../shared/core/maths.ts';
import { pick, seededRng } from '../../shared/core/random.ts';
import { CELLS, COLUMNS } from '../../shared/games/breakout/bricks.ts';
import { lbreakout2, levelOf } from '../../shared/games/breakout/levels/format.ts';
import { unreachableBricks } from '../../shared/games/breakout/levels/reach.ts';

const layer = (rows) => rows.map((row) => row.padEnd(COLUMNS, '.')).join('');
const wall = (bricks, bonuses = []) =>
  levelOf({ name: '', author: '', bricks: layer(bricks), bonuses: layer(bonuses) });
const RED = { layer: 'bricks', letter: 'd' };

describe('painting', () => {
  it('keeps a capsule only inside a brick that can break', () => {
    const level = painted(wall(['dE.']), [0, 1, 2], { layer: 'bonuses', letter: 'l' });
    expect(level).toEqual(wall(['dE.'], ['l']));
    expect(painted(level, [0], ERASER)).toEqual(wall(['.E']));
  });

  it('fills up to other bricks, and not round a corner or the edge of the field', () => {
    expect(regionAt(wall(['..E', '.E.', 'E']), 0).sort()).toEqual([0, 1, 14]);
    expect(regionAt(emptyWall(), 0)).toHaveLength(CELLS);
  });

  it('mirrors, and leaves no gaps in a quick drag', () => {
    expect([0, 6, 15].map(mirrorOf)).toEqual([13, 7, 26]);
    expect([cellsBetween(3, 0), cellsBetween(0, 30), cellsBetween(5, 5).at(-1)]).toEqual([
      [3, 2, 1, 0],
      [0, 15, 30],
      5,
    ]);
  });
});

it.each([
  ['in the open', ['dE'], [], []],
  ['behind steel', ['dE', 'E'], [], [0]],
  ['behind stone', ['d#', '#'], [], [0]],
  ['behind stone, with a fireball to be had', ['d#d', '#'], ['..m'], []],
  ['behind stone, with the fireball inside', ['d#', '#'], ['m'], [0]],
  ['behind steel, with a fireball', ['dEd', 'E'], ['..m'], [0]],
  ['behind steel, with a blast at its corner', ['dE', 'E*'], [], []],
])('finds whether a brick %s is out of reach', (_, bricks, bonuses, expected) => {
  expect(unreachableBricks(wall(bricks, bonuses).grid)).toEqual(expected);
});

describe('a draft', () => {
  it('undoes a drag as one step, and redoes it', () => {
    const [draft, drag] = [new Draft(), {}];
    for (const cell of [0, 1, 2]) draft.edit(painted(draft.level, [cell], RED), drag);
    draft.edit(painted(draft.level, [3], RED), {});
    const bricks = [draft.undo, draft.undo, draft.undo, draft.redo].map((step) => {
      step.call(draft);
      return draft.level.bricks;
    });
    expect(bricks).toEqual([3, 0, 0, 3]);
  });

  it('adds, moves and deletes walls, and always has one', () => {
    const draft = new Draft();
    draft.add(wall(['d']));
    draft.add(wall(['dd']));
    draft.move(-1);
    expect([draft.walls.levels.map(({ bricks }) => bricks), draft.walls.current]).toEqual([[0, 2, 1], 1]);
    for (const _ of range(4)) draft.remove();
    expect(draft.walls).toEqual({ levels: [emptyWall()], current: 0 });
  });

  it('saves all that was read of a file, whatever its letters and names', () => {
    const rng = seededRng(1);
    const letters = [...'....deFKabcxyzv*!#@E012+-<>sbpmwlgf~?Bq '];
    const names = ['', 'Zoë 🧱', 'Level:', 'Version: 2', '  spaced  out ', 'جدار', 'x'.repeat(60)];
    const rows = () =>
      range(18).map(() =>
        range(COLUMNS)
          .map(() => pick(rng, letters))
          .join(''),
      );
    const lines = range(60).flatMap(() => [
      'Level:',
      pick(rng, names),
      pick(rng, names),
      'Bricks:',
      ...rows(),
      'Bonus:',
      ...rows(),
    ]);
    const read = (text) => lbreakout2.read(new TextEncoder().encode(text)).levels;
    const levels = read(`${lines.join('\r\n')}\r\n`);
    const draft = new Draft({ levels, current: 0 });
    expect(levels).toHaveLength(60);
    expect(read(draft.file)).toEqual(levels);
  });
});
