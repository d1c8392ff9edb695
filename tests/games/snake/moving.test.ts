import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds, TICK_MS } from '../../../shared/core/units.ts';
import { cellsOf, headingOf, headOf } from '../../../shared/games/snake/body.ts';
import { Direction } from '../../../shared/games/snake/grid.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { table } from '../../support/matches.ts';
import { board, grid, keys, looks } from './board.ts';

const ROOM = `
  . . . . .
  . . . . .
  > > A . .
  . . . . .`;

describe('a snake', () => {
  it('has three segments, and takes a step every 100 ms on a 30×30 grid', () => {
    const { world, step } = table(snake, 'solo', { rules: 1 });
    const [{ x, length }] = world.players;
    step(Math.round(1000 / TICK_MS), keys.right);
    expect({ side: grid.side, length, steps: world.players[0].x - x }).toEqual({ side: 30, length: 3, steps: 10 });
  });

  it.each([keys.right, keys.up, { fire: true }])('waits, alone, for the first key: %o', (key) => {
    const { world, step } = table(snake, 'solo', { rules: 1 });
    const home = headOf(world.players[0], grid);
    step(seconds(4));
    expect(headOf(world.players[0], grid)).toBe(home);
    step(1, key);
    expect(headOf(world.players[0], grid)).not.toBe(home);
  });

  it('starts by itself after 5 s', () => {
    const { world, step, tuning } = table(snake, 'solo', { rules: 1 });
    step(seconds(5));
    expect(headOf(world.players[0], grid)).toBe(tuning.home + 1);
  });

  it('obeys a swipe made during the countdown', () => {
    const { world, step } = table(snake, 'solo', { rules: 1 });
    world.countdown = 30;
    step(1, keys.down);
    step(30);
    expect(headingOf(world.players[0])).toBe(Direction.down);
  });

  it('sets off with its rivals, the last way that it was told', () => {
    const { world, step, events } = table(snake, 'versus', { rules: 1, seed: 0 });
    for (const key of [keys.up, {}, keys.down]) step(1, key);
    step(world.beganAt - world.tick - 1);
    expect(events).toEqual([]);
    step(1);
    expect(headingOf(world.players[0])).toBe(Direction.down);
  });

  it('cannot reverse', () => {
    const game = board(ROOM);
    game.move(1, keys.left);
    expect(game.picture()[2]).toBe('. a a A .');
  });

  it('keeps two quick turns and takes one a step, so a U-turn works', () => {
    const game = board(ROOM);
    game.step(1, keys.up);
    game.step(1, keys.left);
    game.move(2);
    expect(game.picture()).toEqual(
      looks(`
        . . . . .
        . A a . .
        . . a . .
        . . . . .`),
    );
  });

  it('turns by the key that is new, while another is still held', () => {
    const game = board(ROOM);
    game.move(1, keys.up);
    game.move(1, { ...keys.up, ...keys.right });
    game.move(1, { ...keys.up, ...keys.right });
    expect(game.picture()[1]).toBe('. . a a A');
  });

  it.each(range(6))('turns in the cell that its nose is drawn in, %i ticks into a step', (ticks) => {
    const game = board(ROOM);
    game.step(6 + ticks);
    const [head] = snake.bodies(game.world, game);
    const nose = grid.cellAt(Math.ceil((head.x + 8 - 80) / 16) - 1, Math.floor(head.y / 16));
    game.step(1, keys.down);
    game.move();
    expect(game.events).toMatchObject([{ kind: 'turn', subject: nose, player: 0 }]);
  });

  it('may take the cell that its tail is leaving', () => {
    const game = board(`
      v <
      > A`);
    game.move(1, keys.up);
    expect(game.picture()).toEqual(
      looks(`
        a A
        a a`),
    );
  });

  it('ends the game on its own body', () => {
    const game = board(`
      v < <
      > A .`);
    game.move(1, keys.up);
    expect(game.world.outcome).toBe(Outcome.lost);
  });
});

describe('the board', () => {
  it.each(Object.keys(keys))('ends the game at its wall: %s', (way) => {
    const { world, move, events } = board('> > A', { left: 13, top: 15 });
    if (way === 'left') move(1, keys.up);
    move(grid.side, keys[way]);
    expect(world.outcome).toBe(Outcome.lost);
    expect(grid.neighbour(headOf(world.players[0], grid), Direction[way], false)).toBe(-1);
    expect(events.at(-1)?.kind).toBe('crash');
  });

  it('wraps round if asked to, and the head glides across', () => {
    const game = board('> > A', { left: 27, settings: { edges: 'wrap' } });
    const drawnAt = range(12).map(() => {
      game.step();
      return snake.bodies(game.world, game)[0].x;
    });
    expect(cellsOf(game.world.players[0], grid)).toEqual([grid.cellAt(1, 10), grid.cellAt(0, 10), grid.cellAt(29, 10)]);
    for (const tick of range(11)) expect(drawnAt[tick + 1] - drawnAt[tick]).toBeCloseTo(16 / 6);
  });

  it('has rocks that are walls', () => {
    const { world, move } = board('> > A', { left: 6, top: 9, settings: { map: 'pillars' } });
    move();
    expect(world.outcome).toBe(Outcome.lost);
  });
});
