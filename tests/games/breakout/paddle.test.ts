import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { ballSpeed, halfWidthOf } from '../../../shared/games/breakout/pace.ts';
import { inFlight } from '../../../shared/games/breakout/world.ts';
import { table } from '../../support/matches.ts';
import { court } from './court.ts';

describe('the paddle', () => {
  it('follows the pointer', () => {
    const { world, step } = court();
    step(20, { aim: 123 });
    expect(world.players[0].x).toBe(123);
  });

  it.each([{ x: -1 }, { aim: 1 }, { x: 1 }, { aim: 640 }])('stays in the field under %o', (input) => {
    const { world, step, simulation, tuning } = court();
    step(60, input);
    const [paddle] = world.players;
    expect(Math.abs(paddle.x - 320) + halfWidthOf(world, paddle, simulation)).toBe(320 - tuning.border);
  });

  it.each([{ x: 1 }, { aim: 640 }])('has one top speed, under %o too', (input) => {
    const { world, step, tuning } = court();
    step(10, input);
    const before = world.players[0].x;
    step(1, input);
    expect(world.players[0].x - before).toBe(tuning.paddleSpeed);
  });

  it('moves only a little for a tap of a key, and stops at once', () => {
    const { world, step } = court();
    step(3, { x: 1 });
    step(10);
    expect(world.players[0].x).toBe(332);
  });

  it('sends a ball straight up from its middle, and outward from each end alike', () => {
    const leanFrom = (offset: number) => {
      const { ball, step } = court();
      const falling = ball(320 + offset, 430, { down: true });
      step(3);
      expect(falling.down).toBe(false);
      return falling.lean;
    };
    expect([-44, -20, 0, 20, 44].map(leanFrom)).toEqual([-58, -26, 0, 26, 58]);
  });

  it('narrows as the walls go by, while the ball quickens', () => {
    const { world, simulation } = court();
    const pace = () => [halfWidthOf(world, world.players[0], simulation), ballSpeed(world, simulation)];
    const [width, speed] = pace();
    world.stage++;
    expect(pace()[0]).toBeLessThan(width);
    expect(pace()[1]).toBeGreaterThan(speed);
  });
});

describe('a new ball', () => {
  it('rests on the paddle, and goes where it goes', () => {
    const { world, step, simulation } = table(breakout, 'solo', { rules: 1 });
    step(60, { aim: 100 });
    const [paddle, ball] = breakout.bodies(world, simulation);
    expect(Math.abs(ball.x - paddle.x)).toBeLessThan(20);
    expect(paddle.y - ball.y).toBe(10);
  });

  it('is launched upward at a slightly random angle', () => {
    const leans = range(30).map((seed) => {
      const { world, step } = table(breakout, 'solo', { rules: 1, seed });
      step(1, { fire: true });
      expect(world.balls[0]).toMatchObject({ holder: -1, down: false });
      return world.balls[0].lean;
    });
    expect(new Set(leans).size).toBeGreaterThan(10);
    expect(leans.every((lean) => lean !== 0 && Math.abs(lean) <= 20)).toBe(true);
  });

  it('launches by itself after five seconds', () => {
    const { world, step } = table(breakout, 'solo', { rules: 1 });
    step(seconds(5) - 1);
    expect(inFlight(world.balls[0])).toBe(false);
    step();
    expect(inFlight(world.balls[0])).toBe(true);
  });
});
