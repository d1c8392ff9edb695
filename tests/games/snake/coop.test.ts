import { describe, expect, it } from 'vitest';
import { seconds } from '../../../shared/core/units.ts';
import { mapOf } from '../../../shared/games/snake/board.ts';
import { headOf } from '../../../shared/games/snake/body.ts';
import { NONE } from '../../../shared/games/snake/grid.ts';
import { quotaOf } from '../../../shared/games/snake/rounds.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { board, grid, looks } from './board.ts';

const team = (picture: string, choices = {}) => board(picture, { mode: 'coop', ...choices });

const APPLE_AHEAD = `
  > > A o
  > > B .`;

describe('co-op', () => {
  it('lets teammates pass through each other', () => {
    const game = team('> > A . B < <');
    game.move(4);
    expect(game.picture()).toEqual(looks('B b b . a a A'));
  });

  it('keeps some apples for one colour only', () => {
    const { world, move } = team(`
      > > A 2 1
      > > B . .`);
    move();
    expect(world.eaten).toBe(0);
    move();
    expect(world.eaten).toBe(1);
  });

  it('feeds both who reach an apple together', () => {
    const { world, move } = team('> > A o B < <');
    move();
    expect(world.players.map(({ score }) => score)).toEqual([10, 10]);
  });

  it('adds to the clock for a golden apple', () => {
    const { world, move, tuning } = team('> > A $ . B < <');
    move();
    expect(world.deadline).toBe(tuning.clock + seconds(3));
  });

  it('takes a shared life for a crash, and has the snake back within seconds', () => {
    const { world, move, step, alive, tuning } = team('B < < . > > A', { left: 23 });
    move();
    expect([world.lives, alive()]).toEqual([tuning.lives - 1, [false, true]]);
    step(seconds(1.5));
    expect([headOf(world.players[0], grid), alive()]).toEqual([tuning.home, [true, true]]);
  });

  it('is lost with the last life, also if two crash for it', () => {
    const { world, move } = team('> > A\n> > B', { left: 27 });
    world.lives = 1;
    move();
    expect(world).toMatchObject({ lives: 0, outcome: Outcome.lost });
  });

  it('goes on to a new map and a higher quota when the quota is met, with a bonus for time', () => {
    const { world, move, step, tuning } = team(APPLE_AHEAD);
    world.eaten = tuning.quota - 1;
    move();
    expect(world.players[1].score).toBe(45 * tuning.secondPoints);
    step(tuning.outroTime);
    expect(world).toMatchObject({ stage: 1, eaten: 0, lives: tuning.lives, outcome: Outcome.open });
    expect(quotaOf(world, tuning)).toBeGreaterThan(tuning.quota);
    expect(mapOf(world, tuning).name).toBe('pillars');
  });

  it.each([
    ['quick', 0, Outcome.won],
    ['standard', 3, Outcome.won],
    ['endless', 3, Outcome.open],
  ])('when %s, after stage %i, has outcome %i', (length, stage, outcome) => {
    const { world, step, tuning } = team(APPLE_AHEAD, { settings: { length, map: 'open' } });
    world.stage = stage;
    world.eaten = quotaOf(world, tuning) - 1;
    step(tuning.stepTime + tuning.outroTime);
    expect(world.outcome).toBe(outcome);
  });

  it('is lost when the clock ends', () => {
    const { world, move } = team(APPLE_AHEAD);
    world.deadline = 10;
    move(2);
    expect(world).toMatchObject({ outcome: Outcome.lost, tick: 10 });
  });

  it('drops the apple, and the share of the quota, of a player who has left', () => {
    const { world, move, tuning } = team(APPLE_AHEAD);
    world.players[1].gone = true;
    move();
    expect(world.apples.find(({ owner }) => owner === 1)?.cell).toBe(NONE);
    expect(quotaOf(world, tuning)).toBeLessThanOrEqual(tuning.quota / 2);
  });
});
