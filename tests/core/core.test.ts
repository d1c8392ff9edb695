import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { overlaps, sweeps } from '../../shared/core/collision.ts';
import { MAX_AIM, MAX_PACKED, NEUTRAL, pack, unpack } from '../../shared/core/input.ts';
import { InputLatch } from '../../shared/core/input-latch.ts';
import { range, sine } from '../../shared/core/maths.ts';
import { roll, seededRng } from '../../shared/core/random.ts';
import { readCode } from '../../shared/protocol/room-code.ts';

it('packs every input into a number of its own, with neutral as 0', () => {
  expect(pack(NEUTRAL)).toBe(0);
  expect(unpack(MAX_PACKED)).toEqual({ x: -1, y: -1, fire: true, aim: MAX_AIM });
  expect(range(MAX_PACKED + 1).filter((packed) => pack(unpack(packed)) !== packed)).toEqual([]);
});

it('has a sine within 0.2% of the real one, and the same either side of zero', () => {
  for (const degrees of range(720)) {
    expect(Math.abs(sine(degrees, 100_000) - 100_000 * Math.sin((degrees * Math.PI) / 180))).toBeLessThan(200);
    expect(sine(-degrees, 777) + sine(degrees, 777)).toBe(0);
  }
});

it('rolls each side about equally often', () => {
  const luck = seededRng(1);
  const rolls = range(60_000).map(() => roll(luck, 6));
  for (const side of range(6)) expect(rolls.filter((each) => each === side).length / 1000).toBeCloseTo(10, 0);
});

it('sweeps a box into whatever it touches anywhere on its way, and nothing else', () => {
  const [place, size] = [fc.integer({ min: -30, max: 30 }), fc.integer({ min: 1, max: 8 })];
  const box = fc.record({ x: place, y: place, halfWidth: size, halfHeight: size });
  const steps = 2000;
  const property = fc.property(box, place, place, box, (mover, dx, dy, target) => {
    // Scaled up, so that the steps are whole numbers and exact.
    const scaled = ({ x, y, halfWidth, halfHeight }, step = 0) => ({
      ...{ x: x * steps + dx * step, y: y * steps + dy * step },
      ...{ halfWidth: halfWidth * steps, halfHeight: halfHeight * steps },
    });
    const touched = range(steps + 1).some((step) => overlaps(scaled(mover, step), scaled(target)));
    expect(sweeps(mover, dx, dy, target)).toBe(touched);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

describe('the latch', () => {
  function ticksAfter(...changes) {
    const latch = new InputLatch();
    for (const change of changes) latch.set({ ...NEUTRAL, ...change });
    return range(5).map(() => latch.take());
  }

  it('turns a press and release within one tick into exactly one shot', () => {
    expect(ticksAfter({ fire: true }, {}).map(({ fire }) => fire)).toEqual([true, false, false, false, false]);
  });

  it('keeps two presses apart, and a button that stays down held', () => {
    expect(ticksAfter({ fire: true }, {}, { fire: true }).map(({ fire }) => fire)).toEqual([
      true,
      false,
      true,
      true,
      true,
    ]);
  });

  it('gives each of two quick turns a tick', () => {
    expect(ticksAfter({ y: -1 }, { x: -1 }, {}).map(({ x, y }) => `${x},${y}`)).toEqual([
      '0,-1',
      '-1,0',
      '0,0',
      '0,0',
      '0,0',
    ]);
  });
});

it.each([
  'BCDFGH',
  'bcd fgh',
  ' bcd-fgh\n',
  'ＢＣＤＦＧＨ',
  '/r/bcdfgh',
  '/r/BCDFGH.',
  '/r/BCDFGH)',
  '/r/BCDFGH%29',
  '/r/BCDFGH%E2%80%8B',
  '/r/BCD%20FGH',
  '/r/BCDFGH/',
  'https://example.com/arcade/r/BCDFGH?fbclid=x',
  'Join me (http://192.168.1.5:2567/r/BCDFGH/watch)!',
])('reads the room code in %j', (typed) => expect(readCode(typed)).toBe('BCDFGH'));

it.each(['', 'BCDFG', 'BCDFGHJ', 'ABCDEF', 'https://example.com/', '/r/%'])('finds no room code in %j', (typed) =>
  expect(readCode(typed)).toBeUndefined(),
);
