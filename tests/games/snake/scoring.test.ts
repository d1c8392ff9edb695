// Chains, near misses and grace, in rules 2.
import { describe, expect, it } from 'vitest';
import { paceOf } from '../../../shared/games/snake/board.ts';
import { chainOf } from '../../../shared/games/snake/chains.ts';
import { board2, grid, keys } from './board.ts';

const pointsFor = ({ events }, wanted: string) =>
  events.filter(({ kind }) => kind === wanted).map(({ value }) => value);

describe('a chain', () => {
  it('pays more for quicker food, and doubles at the third', () => {
    const game = board2('> > A o o . . . . . o');
    game.move(8);
    expect(pointsFor(game, 'eat')).toEqual([50, 98, 180]);
    expect(game.world.players[0]).toMatchObject({ chain: 3, bestChain: 3, meals: 3, length: 6 });
  });

  it.each([
    [29, 2],
    [30, 1],
  ])('after %i steps without food, is %i long with the next', (steps, chain) => {
    const { world, move } = board2('> > A o', { settings: { edges: 'wrap' } });
    const [me] = world.players;
    move(steps);
    world.apples[1].cell = grid.cellAt(me.x + 1, me.y);
    move();
    expect(me.chain).toBe(chain);
  });

  it('gives length in versus, and no points', () => {
    const { world, move } = board2('B < < . > > A o o o', { mode: 'versus' });
    move(5);
    expect(world.players[0]).toMatchObject({ length: 7, score: 0 });
  });

  it('ends with a crash', () => {
    const { world, move, step, tuning } = board2('> > A o', { left: 26 });
    move(4);
    step(tuning.awayTime);
    expect([world.lives, chainOf(world.players[0], world.tick)]).toEqual([2, 0]);
  });
});

describe('a near miss', () => {
  it.each([
    ['an early turn in the last cell', 26, 0, [25]],
    ['a late one', 26, 7, [60]],
    ['a turn that needed grace', 26, 9, []],
    ['a turn with room to spare', 25, 0, []],
  ])('%s', (_rule, left, wait, points) => {
    const game = board2('> > A o', { left });
    game.move();
    game.step(wait);
    game.move(2, keys.up);
    expect([pointsFor(game, 'nearMiss'), game.alive()]).toEqual([points, [true]]);
  });

  it('pays only once between meals', () => {
    const game = board2('> > A o', { left: 26, top: 1 });
    game.move();
    game.move(1, keys.up);
    game.move(1, keys.left);
    expect([game.world.players[0].nearMisses, game.alive()]).toEqual([1, [true]]);
  });
});

describe('grace', () => {
  /** Heading right, with its own body next and room below. */
  const COILED = `
    v < < <
    > > A ^
    . . . ^
    . . . ^`;

  it.each([
    ['a wall, on its last tick', '> > A', 27, 0, true],
    ['a wall, a tick too late', '> > A', 27, 1, false],
    ['its own body, on its last tick', COILED, 10, 0, true],
    ['its own body, a tick too late', COILED, 10, 1, false],
  ])('lets a snake turn from %s', (_rule, picture, left, late, alive) => {
    const game = board2(picture, { left });
    game.step(game.stepTime + paceOf(game.world, game.tuning).grace - 1 + late);
    game.move(1, keys.down);
    expect(game.alive()).toEqual([alive]);
  });

  it.each([keys.down, keys.right])('lets a turn into the wall be taken back: %o', (key) => {
    const game = board2('> > A', { top: 0 });
    game.move(1, keys.up);
    game.move(3, key);
    expect([game.kinds()[0], game.alive()]).toEqual(['stall', [true]]);
  });

  it('is not given for the cell that the tail is leaving', () => {
    const game = board2('v <\n> A');
    game.move(1, keys.up);
    expect(game.kinds()).toEqual(['turn']);
  });
});
