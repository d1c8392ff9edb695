import { describe, expect, it } from 'vitest';
import { peakOf } from '../../server/colyseus/capacity.ts';
import { LoadMeter } from '../../server/process/load-meter.ts';

const MATCH = 4.5;
const rooms = (weight) => ({ weight, reserved: 0 });

/** Offers `perSecond` matches a second to a machine that `busyAt` describes, and returns the most that it was loaded. */
function peakLoad(busyAt, perSecond) {
  let weight = 0;
  const meter = new LoadMeter(() => Math.min(1, busyAt(weight)));
  for (let second = 0; second < 300; second++) {
    for (let offer = 0; offer < perSecond; offer++) if (meter.allows(rooms(weight + MATCH), 85)) weight += MATCH;
    meter.sample(rooms(weight));
  }
  return busyAt(weight);
}

/** The curve that `bench load` finds, scaled. */
const machine = (slowness) => (weight) => 0.0285 * (weight * slowness) ** 0.6;

it.each([
  ['a fast machine, all at once', 0.25, 200],
  ['a small server, all at once', 1, 200],
  ['a small server, one by one', 1, 1],
  ['a slow machine, one by one', 3, 1],
])('fills %s to near its limit, and never past what it can run', (_name, slowness, perSecond) => {
  const peak = peakLoad(machine(slowness), perSecond);
  expect([peak > 0.8, peak < 0.95]).toEqual([true, true]);
});

it('takes a party of 200, or a few matches, on a machine that other programs keep busy', () => {
  const meter = new LoadMeter(() => 1);
  for (let second = 0; second < 60; second++) meter.sample(rooms(40));
  const loads = [{ weight: 0, reserved: peakOf(200, { MAX_GUESTS: 500 }) }, rooms(14 * MATCH), rooms(15 * MATCH)];
  expect(loads.map((load) => meter.allows(load, 85))).toEqual([true, true, false]);
});

describe('with a party of 500', () => {
  const party = peakOf(500, { MAX_GUESTS: 500 });
  function steady(busy, load) {
    const meter = new LoadMeter(() => busy);
    for (let second = 0; second < 10; second++) meter.sample(load);
    return meter;
  }

  it.each([
    ['between heats', 0.01, 0],
    ['in a cheap heat', 0.1, party],
    ['in a heat that costs what was kept for it', 0.45, party],
  ])('has space for matches but not for a second, %s', (_name, busy, inHeat) => {
    const meter = steady(busy, { weight: 0, reserved: inHeat });
    expect(meter.allows({ weight: 20 * MATCH, reserved: party }, 85)).toBe(true);
    expect(meter.allows({ weight: 0, reserved: 2 * party }, 85)).toBe(false);
  });

  it('lets no rooms use what a cheap heat leaves', () => {
    const meter = steady(0.5, { weight: 140, reserved: party });
    expect(meter.allows({ weight: 140 + MATCH, reserved: party }, 85)).toBe(false);
  });

  it('has space for more on a machine that is set up for larger parties', () => {
    expect(steady(0, rooms(0)).allows({ weight: 0, reserved: 3 * peakOf(500, { MAX_GUESTS: 1000 }) }, 85)).toBe(true);
  });
});

it('ignores a spike, and has space again as soon as load falls', () => {
  let busy = 0.5;
  const meter = new LoadMeter(() => busy);
  const allowsAfter = (...readings) => {
    for (busy of readings) meter.sample(rooms(100));
    return meter.allows(rooms(100 + MATCH), 85);
  };
  expect([allowsAfter(0.5, 0.5, 0.5, 1, 1), allowsAfter(1, 1, 1), allowsAfter(0.5)]).toEqual([true, false, true]);
  expect([allowsAfter(1, 1, 1, 1, 1), meter.allows(rooms(1e6), 100)]).toEqual([false, true]);
});
