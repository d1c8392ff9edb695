import { expect, it } from 'vitest';
import { InputBuffer } from '../../server/inputs/input-buffer.ts';
import { NEUTRAL, unpack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { inputQueue } from '../support/virtual.ts';

/** Runs a tick for each list of inputs that arrive before it, and returns what each tick was given. */
function ticks(arrivals) {
  const [inbox, queue] = [new InputBuffer(), inputQueue()];
  const taken = arrivals.map((inputs) => {
    queue.items.push(...inputs.map((input) => ({ ...NEUTRAL, ...input })));
    return unpack(inbox.take(queue)[0]);
  });
  return { taken, queue };
}

/** Inputs numbered by the tick that they were meant for. */
const numbered = (from, count) => range(count).map((index) => ({ aim: from + index + 1 }));
const presses = (taken) => taken.filter(({ fire }, tick) => fire && !taken[tick - 1]?.fire).length;

it.each([6, 30, 45, 60])('puts inputs back on their ticks straight after a stall of %i ticks', (stall) => {
  const steady = (from) => range(10).map((tick) => numbered(from + tick, 1));
  const { taken, queue } = ticks([
    ...steady(0),
    ...range(stall).map(() => []),
    numbered(10, stall + 1),
    ...steady(11 + stall),
  ]);
  expect(taken.slice(10 + stall).map(({ aim }) => aim)).toEqual(numbered(10 + stall, 11).map(({ aim }) => aim));
  expect(queue.size).toBe(0);
});

it('repeats the last input for a moment, and then lets go', () => {
  const { taken } = ticks([[{ x: -1 }], ...range(30).map(() => [])]);
  expect([taken[5].x, taken[30].x]).toEqual([-1, 0]);
});

it('loses no press or turn among the inputs that came too late', () => {
  const late = [{ fire: true }, {}, { fire: true, y: -1 }, { x: -1 }, {}, {}];
  const { taken } = ticks([[{}], ...range(5).map(() => []), late, ...range(6).map(() => [{}])]);
  expect(presses(taken)).toBe(2);
  expect(taken.filter(({ x, y }) => x || y).map(({ x, y }) => [x, y])).toEqual([
    [0, -1],
    [-1, 0],
  ]);
});

it('trims a standing backlog to two', () => {
  expect(ticks([numbered(0, 12), ...range(70).map(() => [{}])]).queue.size).toBe(2);
});

it('gives a sender at 240 Hz no more presses than one at 60, and no growing queue', () => {
  const tapping = (perTick) =>
    range(600).map((tick) => range(perTick).map((index) => ({ fire: (tick * perTick + index) % 2 === 0 })));
  const fast = ticks(tapping(4));
  expect(presses(fast.taken)).toBe(presses(ticks(tapping(1)).taken));
  expect(fast.queue.size).toBeLessThan(25);
});

it('holds the keys of a sender at 30 Hz without a gap', () => {
  expect(ticks(range(300).map((tick) => (tick % 2 ? [] : [{ x: 1 }]))).taken.every(({ x }) => x === 1)).toBe(true);
});
