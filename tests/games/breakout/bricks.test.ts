import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { dentsIn } from '../../../shared/games/breakout/bricks.ts';
import { centreOf } from '../../../shared/games/breakout/field.ts';
import { ballSpeed, halfWidthOf } from '../../../shared/games/breakout/pace.ts';
import { inFlight, inPlay } from '../../../shared/games/breakout/world.ts';
import { cell, court } from './court.ts';

const AT = cell(8, 6);

describe('bricks', () => {
  it.each(Object.entries({ d: 1, K: 1, a: 1, b: 2, c: 3, x: 1, y: 2, z: 3, v: 4 }))(
    '%s takes %i hits',
    (letter, hits) => {
      const { world, brick, strike } = court();
      brick(AT, letter);
      const standing = range(hits).map(() => {
        strike(AT);
        return world.cells[AT] > 0;
      });
      expect(standing.indexOf(false)).toBe(hits - 1);
    },
  );

  it.each([
    ['E', true],
    ['#', false],
    ['@', false],
  ])('%s stands up to any ball, need not be broken, and to a fireball stands: %s', (letter, stands) => {
    const { world, brick, strike, grant } = court();
    brick(AT, letter);
    for (const _ of range(9)) strike(AT);
    expect([world.cells[AT] > 0, world.left]).toEqual([true, 2]);
    grant('fireball');
    strike(AT);
    expect(world.cells[AT] > 0).toBe(stands);
  });

  it('a bumper sends the ball off at random', () => {
    const { brick, strike } = court();
    brick(AT, '@');
    expect(new Set(range(10).map(() => strike(AT).lean)).size).toBeGreaterThan(5);
  });

  it('a healing brick mends a hit every four seconds', () => {
    const { world, brick, strike, step } = court();
    brick(AT, 'z');
    strike(AT);
    strike(AT);
    const dents = range(3).map(() => {
      step(seconds(4));
      return dentsIn(world.cells[AT]);
    });
    expect(dents).toEqual([1, 0, 0]);
  });

  it('an exploding brick breaks its neighbours and sets off the next, but spares steel', () => {
    const { world, brick, strike, step } = court();
    for (const [column, letter] of [...'E**cd'].entries()) brick(cell(8, 5 + column), letter);
    strike(AT);
    step(20);
    expect(range(5).map((column) => world.cells[cell(8, 5 + column)] > 0)).toEqual([true, false, false, false, true]);
  });

  it('a growing brick leaves new ones around it, but none on a ball', () => {
    const { world, brick, strike } = court();
    brick(AT, '!');
    strike(AT);
    expect([world.left, world.cells[AT], world.cells[cell(9, 6)]]).toEqual([2 + 7, 0, 0]);
  });

  it('pay more for each that a ball breaks before it is back at a paddle', () => {
    const { world, brick, ball, step, tuning, all } = court();
    const { x, y } = centreOf(AT, tuning);
    for (const row of [6, 10]) brick(cell(row, 6), 'd');
    world.players[0].x = x;
    const bouncing = ball(x, y);
    step(30);
    expect(all('points').map(({ value }) => value)).toEqual([50, 100]);
    while (all('return').length === 0) step();
    expect([world.players[0].score, bouncing.combo]).toEqual([150, 0]);
  });

  it('fall to lightning after twenty seconds without a hit', () => {
    const { world, step } = court();
    step(seconds(20) - 1);
    expect(world.left).toBe(2);
    step();
    expect(world.left).toBe(1);
  });
});

describe('capsules', () => {
  it('are lost if no paddle is under them', () => {
    const { world, brick, strike, step } = court();
    brick(cell(8, 1), 'd', 'l');
    strike(cell(8, 1));
    expect(world.capsules[0].bonus).toBeGreaterThan(0);
    step(seconds(4));
    expect([world.lives, world.capsules[0].bonus]).toEqual([3, 0]);
  });

  it.each(Object.entries({ 0: 200, 5: 10_000 }))('%s is worth %i', (letter, points) => {
    const { world, drop } = court();
    drop(letter);
    expect(world.players[0].score).toBe(50 + points);
  });

  it('widen and narrow the paddle, for a while', () => {
    const { world, drop, step, simulation } = court();
    const width = () => halfWidthOf(world, world.players[0], simulation);
    const usual = width();
    drop('+');
    expect(width()).toBeGreaterThan(usual);
    drop('-');
    expect(width()).toBeLessThan(usual);
    step(seconds(10));
    expect(width()).toBe(usual);
  });

  it('slow and quicken the ball', () => {
    const { world, drop, simulation } = court();
    const usual = ballSpeed(world, simulation);
    drop('<');
    expect(ballSpeed(world, simulation)).toBeLessThan(usual * 0.8);
    drop('>');
    expect(ballSpeed(world, simulation)).toBeGreaterThan(usual * 1.1);
  });

  it('catch holds the ball until it is launched', () => {
    const { world, drop, ball, step } = court();
    drop('s');
    const caught = ball(world.players[0].x + 20, 430, { down: true });
    step(60);
    expect(caught.holder).toBe(0);
    step(1, { fire: true });
    expect(caught).toMatchObject({ holder: -1, lean: 26 });
  });

  it('give an extra ball, and an extra life', () => {
    const { world, drop } = court();
    drop('l');
    drop('b');
    expect([world.balls.filter(inFlight).length, world.lives]).toEqual([1, 4]);
  });

  it('a laser shoots the first brick above it', () => {
    const { world, drop, brick, step, all } = court();
    for (const row of [3, 4]) brick(cell(row, 5), 'd');
    drop('p');
    while (all('break').length < 2 && world.tick < 200) step();
    expect([world.cells[cell(3, 5)] > 0, world.cells[cell(4, 5)] > 0]).toEqual([true, false]);
  });

  it('a fireball goes straight through bricks', () => {
    const { world, drop, brick, ball, step } = court();
    drop('m');
    for (const row of [6, 7, 8]) brick(cell(row, 6), 'c');
    const burning = ball(298, 210);
    step(20);
    expect([world.left, burning.down]).toEqual([2, false]);
  });

  it('a floor saves one ball', () => {
    const { drop, ball, step } = court();
    drop('w');
    const saved = ball(60, 460, { down: true });
    step(5);
    const lost = ball(60, 460, { down: true });
    step(10);
    expect([inPlay(saved), inPlay(lost)]).toEqual([true, false]);
  });
});
