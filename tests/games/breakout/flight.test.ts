import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { pick, seededRng } from '../../../shared/core/random.ts';
import { seconds } from '../../../shared/core/units.ts';
import { CELLS, COLUMNS, cellOf, countBricks } from '../../../shared/games/breakout/bricks.ts';
import { ballAt, centreOf } from '../../../shared/games/breakout/field.ts';
import { halfWidthOf } from '../../../shared/games/breakout/pace.ts';
import { inFlight, SUBPIXELS } from '../../../shared/games/breakout/world.ts';
import { cell, court } from './court.ts';

const TOP_SPEED = court().tuning.topSpeed;
const centres = range(CELLS).map((at) => centreOf(at, court().tuning));
const MIX = [...'................dczv*!#@E'].map((letter) => cellOf(letter));
const speeds = fc.integer({ min: 60, max: TOP_SPEED });
const leans = fc.integer({ min: -68, max: 68 });
const throws = fc.record({
  wall: fc.nat(),
  x: fc.integer({ min: 17 * SUBPIXELS, max: 623 * SUBPIXELS }),
  lean: leans,
  speed: speeds,
  offset: fc.integer({ min: -50, max: 50 }),
  burns: fc.boolean(),
});

/** Every bounce keeps this speed. */
function courtAt(speed: number) {
  const game = court();
  Object.assign(game.tuning, { topSpeed: speed, speedPercent: 1000 });
  return game;
}

/** A ball thrown at a wall of every kind of brick, or the same seen in a mirror. */
function rally({ wall, x, lean, speed, offset, burns }, mirrored = false) {
  const game = courtAt(speed);
  const sign = mirrored ? -1 : 1;
  const luck = seededRng(wall);
  for (const at of range(CELLS)) {
    const column = at % COLUMNS;
    game.world.cells[mirrored ? at - 2 * column + COLUMNS - 1 : at] = pick(luck, MIX);
  }
  game.world.left = countBricks(game.world.cells);
  const ball = game.ball(0, 400, { x: 320 * SUBPIXELS + sign * (x - 320 * SUBPIXELS), lean: sign * lean || 0, speed });
  if (burns) game.grant('fireball');
  const at = () => ballAt(game.world, ball, game.simulation);
  const follow = () => {
    const aim = 320 + Math.trunc(at().x / SUBPIXELS - 320) + sign * offset;
    game.step(1, { aim: Math.min(639, Math.max(1, aim)) });
  };
  return { ...game, ball, at, follow };
}

describe('at any speed, angle and paddle offset', () => {
  it('a ball never ends a tick inside or beyond anything solid, nor flies near-flat', () => {
    const property = fc.property(throws, (given) => {
      const { world, simulation, ball, at, follow } = rally(given);
      for (let tick = 0; tick < 300 && inFlight(ball); tick++) {
        follow();
        const [x, y] = [at().x / SUBPIXELS, at().y / SUBPIXELS];
        const inBrick = centres.some(
          (centre, index) => Math.abs(centre.x - x) < 27 && Math.abs(centre.y - y) < 15 && world.cells[index] > 0,
        );
        const [paddle] = world.players;
        const inPaddle = Math.abs(paddle.x - x) < halfWidthOf(world, paddle, simulation) + 5 && Math.abs(y - 445) < 10;
        if (inBrick || inPaddle || x < 17 || x > 623 || y < 17 || Math.abs(ball.lean) > 68) return false;
      }
      return true;
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('left mirrors right', () => {
    const property = fc.property(throws, (given) => {
      const [left, right] = [rally(given), rally(given, true)];
      for (let tick = 0; tick < 300 && inFlight(left.ball); tick++) {
        left.follow();
        right.follow();
        if (left.at().x + right.at().x !== 640 * SUBPIXELS || left.at().y !== right.at().y) return false;
      }
      return left.world.players[0].score === right.world.players[0].score;
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });

  it('a ball never gets through a row of steel', () => {
    const property = fc.property(leans, speeds, fc.integer({ min: 17, max: 623 }), (lean, speed, x) => {
      const { brick, ball, step, where } = courtAt(speed);
      for (const column of range(COLUMNS)) brick(cell(16, column), 'E');
      const thrown = ball(x, 380, { lean, speed });
      return range(40).every(() => {
        step();
        return where(thrown).y >= 357;
      });
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });

  it('a ball that reaches the paddle comes back', () => {
    const property = fc.property(leans, speeds, fc.integer({ min: -46, max: 46 }), (lean, speed, offset) => {
      const { ball, step } = courtAt(speed);
      const thrown = ball(320 + offset, 435, { lean, speed, down: true });
      step();
      return !thrown.down;
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});

describe('a ball', () => {
  const target = cell(8, 6);
  const { x, y } = centreOf(target, court().tuning);

  it.each([
    ['underside', x, y + 20, { lean: 30 }, { lean: 30, down: true }],
    ['top', x, y - 20, { lean: 30, down: true }, { lean: 30, down: false }],
    ['left side', x - 32, y + 5, { lean: 60 }, { lean: -60, down: false }],
    ['right side', x + 32, y - 5, { lean: -60, down: true }, { lean: 60, down: true }],
    ['underside, just by the corner', x - 27, y + 19, { lean: 45 }, { lean: 45, down: true }],
    ['side, just by the corner', x - 31, y + 15, { lean: 45 }, { lean: -45, down: false }],
  ])("bounces off a brick's %s", (_, fromX, fromY, heading, after) => {
    const { world, brick, ball, step } = court();
    brick(target, 'd');
    const thrown = ball(fromX, fromY, heading);
    step(3);
    expect(thrown).toMatchObject(after);
    expect(world.cells[target]).toBe(0);
  });

  it('bounces off every corner of a brick at top speed', () => {
    for (const [across, along, shift] of range(4 * 9).map((n) => [n % 2 ? 1 : -1, n & 2 ? 1 : -1, (n >> 2) - 4])) {
      const { brick, ball, step, all } = courtAt(TOP_SPEED);
      brick(target, 'E');
      ball(x + across * 33 + shift, y + along * 21, { lean: -45 * across, down: along < 0, speed: TOP_SPEED });
      step(2);
      expect(all('clang')).toHaveLength(1);
    }
  });

  it('steepens when it is one degree from flat', () => {
    const { ball, step } = court();
    const flat = ball(615, 300, { lean: 89 });
    step(3);
    expect(flat.lean).toBe(-68);
  });

  it('does not loop for ever between steel and the ceiling', () => {
    const { brick, ball, step, where } = court();
    brick(cell(3, 6), 'E');
    const looping = ball(x, 40);
    const escaped = range(seconds(15)).some(() => {
      step();
      return where(looping).y > 100;
    });
    expect(escaped).toBe(true);
  });
});
