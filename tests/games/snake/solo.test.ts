import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { minutes, seconds } from '../../../shared/core/units.ts';
import { cellsOf, lay } from '../../../shared/games/snake/body.ts';
import { Direction, NONE } from '../../../shared/games/snake/grid.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { MAPS } from '../../../shared/games/snake/maps.ts';
import { Match } from '../../../shared/match/match.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { setupFor } from '../../support/matches.ts';
import { board, grid } from './board.ts';

/** A snake that winds down the board row by row, and leaves the last `free` cells before its head. */
function nearlyFull(free: number, seed = 1) {
  const game = board('> > A', { seed, settings: { length: 'endless' } });
  const into = (cell: number) =>
    cell % grid.side === 0 ? Direction.down : Math.floor(cell / grid.side) % 2 === 0 ? Direction.right : Direction.left;
  lay(game.world.players[0], { x: free, y: grid.side - 1 }, range(grid.cells.length - free).map(into));
  game.world.apples[0].cell = grid.cellAt(free - 1, grid.side - 1);
  return game;
}

describe('an apple', () => {
  it('adds a segment and ten points', () => {
    const game = board('> > A o .');
    game.move(2);
    expect(game.picture()).toEqual(['. a a a A']);
    expect(game.world.players[0].score).toBe(10);
  });

  it('reappears on any free cell, and on no other', () => {
    const cells = range(40).map((seed) => {
      const game = nearlyFull(5, seed);
      game.move();
      return game.world.apples[0].cell;
    });
    expect(new Set(cells)).toEqual(new Set(range(4).map((x) => grid.cellAt(x, grid.side - 1))));
  });

  it('never grows on a rock', () => {
    const { world, step } = board('> > A', { top: 6, settings: { map: 'rooms', difficulty: 'easy' } });
    world.players[0].movesAt = minutes(1);
    const cells = range(300).map(() => {
      world.apples[0].cell = NONE;
      step();
      return world.apples[0].cell;
    });
    expect(cells.filter((cell) => cell === NONE || MAPS[4].on(grid).rocks.includes(cell))).toEqual([]);
  });

  it('is worth fifty if it is golden', () => {
    const { world, move } = board('> > A $');
    move();
    expect(world.players[0]).toMatchObject({ score: 50, length: 4 });
  });

  it('comes golden now and then, and fades', () => {
    const { world, step, tuning } = board('> > A');
    const golden = world.apples[1];
    world.players[0].movesAt = minutes(1);
    step(tuning.goldenEvery - 1);
    expect(golden.cell).toBe(NONE);
    step(tuning.goldenLife);
    expect(golden.cell).not.toBe(NONE);
    step(1);
    expect(golden.cell).toBe(NONE);
  });
});

describe('a solo game', () => {
  it.each([
    ['quick', 9, Outcome.open],
    ['quick', 10, Outcome.won],
    ['standard', 59, Outcome.open],
    ['standard', 60, Outcome.won],
    ['endless', 500, Outcome.open],
  ] as const)('that is %s, at %i apples, has outcome %i', (length, apples, outcome) => {
    const { world, move } = board('> > A o', { settings: { length, edges: 'wrap' } });
    world.eaten = apples - 1;
    move(22);
    expect(world).toMatchObject({ eaten: apples, outcome });
  });

  it('is won, and does not hang, when the last free cell is eaten', () => {
    const { world, step, tuning, kinds } = nearlyFull(1);
    step(tuning.stepTime + tuning.outroTime);
    expect(new Set(cellsOf(world.players[0], grid)).size).toBe(grid.cells.length);
    expect(world.outcome).toBe(Outcome.won);
    expect(kinds()).not.toContain('crash');
  });

  it('changes one number of the trail in a step, even on a full board', () => {
    const { world, move } = nearlyFull(3);
    const before = [...world.players[0].trail];
    move();
    expect(world.players[0].trail.filter((moves, index) => moves !== before[index])).toHaveLength(1);
  });

  it('ends when a snake goes round for two minutes without eating', () => {
    const { world, step } = board('> > A', { settings: { edges: 'wrap' } });
    while (world.outcome === Outcome.open && world.tick < minutes(3)) {
      world.apples[1].cell = NONE;
      step();
    }
    expect(world).toMatchObject({ outcome: Outcome.lost, tick: minutes(2) });
  });

  it('gives a snake three lives in turns, and a fresh start after each', () => {
    const match = new Match(snake, setupFor(snake, 'turns', { rules: 1, settings: { length: 'endless' } }));
    const crashedAt: number[] = [];
    while (!match.result) {
      match.advance([0], ({ kind }) => {
        if (kind === 'crash' && match.turn.seat === 0) crashedAt.push(match.world.tick);
      });
    }
    expect(crashedAt).toHaveLength(3);
    expect(crashedAt[2] - crashedAt[1]).toBeGreaterThan(seconds(5));
  });
});
