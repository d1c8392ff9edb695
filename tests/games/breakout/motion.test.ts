import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { dentsIn } from '../../../shared/games/breakout/bricks.ts';
import { brickAt, capsuleAt } from '../../../shared/games/breakout/field.ts';
import { MOTIONS } from '../../../shared/games/breakout/motion.ts';
import { cell, court } from './court.ts';

/** Row 8, whose middle is at y 182, moves as `mark` says. Its bricks start at x 34, 78, 122… */
function moving(mark: string, letters: string, bonus = '.') {
  const base = court('solo', { rules: 2 });
  base.world.motions = range(9).map((row) => (row === 8 ? MOTIONS.findIndex((each) => each.mark === mark) : 0));
  for (const [column, letter] of [...letters].entries())
    base.brick(cell(8, column), letter, letter === '.' ? '.' : bonus);
  base.tuning.lastBricks = 0;
  base.tuning.lightningAfter = Infinity;
  return base;
}

describe('a moving row', () => {
  it.each([
    ['>', 0, 120, 124],
    ['<', 0, 120, 560],
    ['>', 13, 120, 80],
    [')', 6, 120, 386],
    ['(', 6, 120, 210],
    [')', 6, 240, 298],
  ])('marked %s has column %i, after %i ticks, at x %i', (mark, column, ticks, x) => {
    const { world, tuning } = moving(mark, '');
    expect(brickAt(world, cell(8, column), tuning, ticks).x).toBe(x);
  });

  it.each([
    ['where it is now', 388, 0],
    ['not where it was', 298, 1],
  ])('is hit %s', (_, x, standing) => {
    const { world, step, ball } = moving('>', '......d');
    step(120);
    ball(x, 200);
    step(8);
    expect(world.left - 2).toBe(standing);
  });

  it.each([20, 620])('has a brick that is half round the edge hit at x %i, and its capsule falls inside', (x) => {
    const { world, step, ball, tuning } = moving('<', 'd', '+');
    step(28);
    ball(x, 198);
    step(2);
    expect(world.left).toBe(2);
    expect(capsuleAt(world.capsules[0], world.tick, tuning).x).toBeOneOf([34, 606]);
  });

  it('knocks aside a ball that it runs into, and takes one hit', () => {
    const { world, step, ball } = moving('>', '......c');
    const knocked = ball(326, 190, { speed: 64 });
    step(12);
    expect([knocked.lean, knocked.down, dentsIn(world.cells[cell(8, 6)])]).toEqual([30, false, 1]);
  });

  it('never traps a ball between steel and the side', () => {
    for (const x of range(24)) {
      const { step, ball, where } = moving('>', '............E');
      step(40);
      const squeezed = ball(623 - x / 2, 190, { speed: 48, lean: 3 * x - 30 });
      const left = range(seconds(2)).some(() => {
        step();
        return Math.abs(where(squeezed).y - 182) > 16;
      });
      expect(left && where(squeezed).x <= 623, `from ${x}`).toBe(true);
    }
  });

  it('is blasted where it is now', () => {
    const { world, step, brick, strike } = moving('>', 'd.....d');
    step(176);
    brick(cell(9, 3), '*');
    strike(cell(9, 3));
    step(8);
    expect([world.cells[cell(8, 0)], world.cells[cell(8, 6)] > 0]).toEqual([0, true]);
  });
});
