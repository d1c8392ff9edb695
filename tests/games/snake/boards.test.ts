// What the boards of rules 2 hold.
import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { isWall } from '../../../shared/games/snake/board.ts';
import { cellsOf, headOf } from '../../../shared/games/snake/body.ts';
import { MAX_HOPS } from '../../../shared/games/snake/fleeing.ts';
import { NONE } from '../../../shared/games/snake/grid.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { Tile } from '../../../shared/games/snake/maps.ts';
import { MAPS_2 } from '../../../shared/games/snake/maps-2.ts';
import { flood, graphsOf } from '../../../shared/games/snake/routes.ts';
import { table } from '../../support/matches.ts';
import { board2, grid, keys } from './board.ts';

const on = (map: string, picture: string, left: number, top: number, choices = {}) =>
  board2(picture, { left, top, settings: { map }, ...choices });

it.each(MAPS_2.map((map) => map.on(grid)))(
  'has every cell within reach, and a clear run from the start: $name',
  (map) => {
    const { home } = table(snake).tuning;
    const reached = flood(
      new Uint16Array(grid.cells.length),
      home,
      graphsOf(map, false).forward,
      (cell) => map.tiles[cell] !== Tile.rock,
    );
    expect(reached).toBe(grid.cells.length - map.rocks.length);
    expect(
      range(grid.side)
        .map((x) => map.tiles[grid.cellAt(x, 6)])
        .join(''),
    ).toMatch(/^[.*]+$/);
    expect(map.gems.length).toBeLessThanOrEqual(32);
  },
);

describe('a portal', () => {
  it('lets a snake out of its twin, and the body follows it through', () => {
    const { world, move } = on('portals', '> > A', 6, 9);
    const [me] = world.players;
    move(2);
    expect(cellsOf(me, grid)).toEqual([grid.cellAt(21, 20), grid.cellAt(9, 9), grid.cellAt(8, 9)]);
    move(4);
    expect([cellsOf(me, grid), me.jumps]).toEqual([[25, 24, 23].map((x) => grid.cellAt(x, 20)), []]);
  });

  it('can be left sideways', () => {
    const { world, move } = on('portals', '> > A', 6, 9);
    move();
    move(1, keys.up);
    expect(headOf(world.players[0], grid)).toBe(grid.cellAt(20, 19));
  });

  it('keeps a snake that crashes on the way out', () => {
    const picture = [
      '> > A',
      ...Array(9).fill('.'),
      `${'. '.repeat(15)}v`,
      `${'. '.repeat(15)}v`,
      `${'. '.repeat(15)}v`,
      `${'. '.repeat(15)}v`,
      `${'. '.repeat(15)}B`,
    ];
    const game = on('portals', picture.join('\n'), 6, 9, { mode: 'versus' });
    game.world.players[1].movesAt = seconds(5);
    game.move(2);
    expect(game.alive()).toEqual([false, true]);
    expect(cellsOf(game.world.players[0], grid)).toEqual([9, 8, 7].map((x) => grid.cellAt(x, 9)));
  });
});

describe('a fleeing apple', () => {
  it('hops away until it is tired, and is worth double', () => {
    const { world, move, events, tuning } = on('orchard', '> > A . . . . o', 4, 14);
    move(5 + MAX_HOPS);
    expect(events.filter(({ kind, subject }) => kind === 'hop' && subject === 0)).toHaveLength(MAX_HOPS);
    expect(world.players[0].score).toBe(2 * tuning.applePoints);
  });

  it('stays put for a snake that is far away', () => {
    const { world, move } = on('orchard', '> > A . . . . . . . . . . . o', 4, 14);
    move(4);
    expect(world.apples[0].cell).toBe(grid.cellAt(18, 14));
  });
});

describe('the vault', () => {
  it('has gates that are walls without the key', () => {
    const { world, move } = on('vault', '> > A', 6, 14);
    move(4);
    expect(world.lives).toBe(2);
  });

  it('opens for the key, and has gems that are eaten once', () => {
    const { world, move, kinds } = on('vault', '> > A k', 6, 14);
    move(4);
    expect([kinds(), world.eaten]).toEqual([['key', 'unlock', 'gem'], 2]);
    expect(world.apples.at(-1)?.cell).toBe(NONE);
    world.players[0].x--;
    move();
    expect(world.eaten).toBe(2);
  });

  it('opens by itself when the walls start to close', () => {
    const { world, step } = on('vault', 'B < < . > > A', 10, 6, { mode: 'versus' });
    world.deadline = 2;
    step(2);
    expect(world.unlocked).toBe(true);
  });

  it.each([
    ['inside', 14, true],
    ['outside', 6, false],
  ])('that turns solid with a snake %s it', (_where, top, unlocked) => {
    const { world, step } = on('vault', '> > A', 12, top, { mode: 'heat' });
    world.solidAt = 2;
    step(2);
    expect(world.unlocked).toBe(unlocked);
  });
});

describe('a hazard', () => {
  it.each([
    [
      'woods',
      'a hedgehog walks to the end of its track and back',
      grid.cellAt(14, 3),
      [0, 1.8, 3.6],
      [false, true, false],
    ],
    [
      'woods',
      'it blocks both cells that it is between',
      grid.cellAt(9, 3),
      [0, 0.1, 0.5, 0.6],
      [false, true, true, false],
    ],
    [
      'volcano',
      'inner vents burn for 1.5 s in 4',
      grid.cellAt(13, 10),
      [1, 2.4, 2.5, 3.9, 4],
      [false, false, true, true, false],
    ],
    ['volcano', 'outer vents burn in between', grid.cellAt(14, 1), [0.4, 0.5, 1.9, 3], [false, true, true, false]],
  ])('%s: %s', (map, _rule, cell, times, blocked) => {
    const game = on(map, '> > A', 4, 6);
    expect(times.map((time) => isWall(game.world, game, cell, seconds(time)))).toEqual(blocked);
  });

  it('harms only a head', () => {
    const { world, step } = on('volcano', '> > > > A', 12, 1);
    world.players[0].movesAt = seconds(10);
    step(seconds(4));
    expect(world.lives).toBe(3);
  });
});
