import { describe, expect, it } from 'vitest';
import { brickIn, CELLS, cellsOf } from '../../../shared/games/breakout/bricks.ts';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { levelOf } from '../../../shared/games/breakout/levels/format.ts';
import { cagesOf, isShut } from '../../../shared/games/breakout/locks.ts';
import { inPlay } from '../../../shared/games/breakout/world.ts';
import { table } from '../../support/matches.ts';
import { cell, court } from './court.ts';

function team(seats = 2) {
  const game = court('coop', { rules: 3, seats });
  game.world.netUntil = 0;
  // Enough bricks that nobody is given a laser.
  for (let column = 0; column < 14; column++) game.brick(cell(0, column), 'c');
  /** Drops a ball on a player's paddle. */
  const dropOn = (player, fields) => {
    const ball = game.ball(game.world.players[player].x, 400, { down: true, ...fields });
    game.step(10);
    return ball;
  };
  return { ...game, dropOn };
}

describe('a pass', () => {
  it('gives the ball to whoever took it, and charges it up to three times', () => {
    const { dropOn, all } = team();
    expect(dropOn(1, { owner: 0 })).toMatchObject({ owner: 1, passes: 1 });
    expect(dropOn(0, { owner: 1, passes: 3 })).toMatchObject({ owner: 0, passes: 3 });
    expect([all('pass').length, all('spike').length]).toEqual([1, 1]);
  });

  it.each([0, 1])('is not spoilt by its owner, %i, backing it up', (owner) => {
    const { world, dropOn } = team();
    world.players[1].x = world.players[0].x;
    expect(dropOn(owner, { owner, passes: 1 })).toMatchObject({ owner: 1 - owner, passes: 2 });
  });

  it.each([
    [0, 0],
    [45, 2],
  ])('is lost by a second touch, unless a line has stalled (late: %i)', (late, passes) => {
    const { world, dropOn } = team();
    world.players[1].late = late;
    expect(dropOn(0, { owner: 0, passes: 2 }).passes).toBe(passes);
  });

  it('doubles what a brick pays', () => {
    const paid = [0, 1, 2].map((passes) => {
      const { world, brick, strike } = team();
      brick(cell(8, 6), '!');
      strike(cell(8, 6), { passes });
      return world.players[0].score;
    });
    expect(paid).toEqual([51, 102, 204]);
  });

  it('at full charge breaks armour at one touch, and blows it up', () => {
    const [plain, charged] = [0, 3].map((passes) => {
      const { world, brick, strike, step, all } = team();
      brick(cell(8, 6), 'd');
      strike(cell(8, 6), { passes });
      step(10);
      return [world.cells[cell(8, 6)] === 0, all('blast').length];
    });
    expect([plain, charged]).toEqual([
      [false, 0],
      [true, 1],
    ]);
  });

  it('does not bring a team more balls than players', () => {
    const { world, ball, step } = team(3);
    world.locks = [];
    for (const x of [100, 200]) ball(x, 200, { speed: 1 });
    ball(20, 480, { down: true });
    step(3);
    expect(world.players.filter(({ serveAt }) => serveAt > 0)).toHaveLength(1);
  });
});

describe('a cage', () => {
  function caged() {
    const game = team();
    for (const lock of game.world.locks) game.brick(lock.cell, 'L');
    return { ...game, locks: game.world.locks.map((lock) => ({ ...lock })) };
  }

  it.each([2, 3, 4])('hangs under the wall, with a lock for each of %i players', (seats) => {
    const { world, tuning } = table(breakout, 'coop', { seats });
    const lastBrick = cellsOf(tuning.wallOf(0).grid).findLastIndex(Boolean);
    expect(new Set(world.locks.map(({ player }) => player)).size).toBe(seats);
    expect(world.locks.every((lock) => lock.cell > lastBrick && isShut(world, lock))).toBe(true);
    expect(cagesOf(world).every(([left, right]) => left.player !== right.player)).toBe(true);
  });

  it('frees a charged ball and pays both, once each has hit their own lock', () => {
    const { world, tuning, strike, locks, all } = caged();
    strike(locks[0].cell, { owner: locks[0].player });
    expect(all('freed')).toEqual([]);
    const before = world.players[0].score;
    // In this order, as `strike` takes the last ball away.
    world.balls.push({ ...strike(cell(15, 0)), owner: -1 });
    strike(locks[1].cell, { owner: locks[1].player });
    expect(world.balls.filter(inPlay)).toMatchObject([{ passes: 3, down: false }]);
    expect(world.players[0].score - before).toBe(tuning.cagePrize);
  });

  it('can be forced by one player, for no prize', () => {
    const { world, strike, locks, all } = caged();
    strike(locks[0].cell, { owner: 0 });
    for (let hit = 0; hit < 4; hit++) {
      expect(isShut(world, locks[1])).toBe(true);
      strike(locks[1].cell, { owner: 0, passes: 3 });
    }
    expect([all('freed').length, all('forced').length]).toEqual([0, 1]);
  });

  it("opens to anyone once its lock's player has left", () => {
    const { world, strike, locks, all } = caged();
    world.players[1].gone = true;
    for (const lock of locks) strike(lock.cell, { owner: 0 });
    expect(all('freed')).toHaveLength(1);
  });

  it('is not added to a loaded wall, and nor is armour', () => {
    const list = [levelOf({ name: '', author: '', bricks: 'd'.repeat(CELLS), bonuses: '' })];
    const { world, tuning } = table(breakout, 'coop', { levels: { count: 1, list } });
    expect([world.cells.every((each) => brickIn(each).kind === 'plain'), tuning.armour]).toEqual([true, 0]);
  });
});
