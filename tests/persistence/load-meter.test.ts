import { expect, it } from 'vitest';
import { WEIGHT } from '../../server/colyseus/capacity.ts';
import { LoadMeter } from '../../server/colyseus/load-meter.ts';

const MATCH = 4.5;

/** Offers `perSecond` matches a second to a machine that `busyAt` describes, and returns the most that it was loaded. */
function peakLoad(busyAt, perSecond) {
  let weight = 0;
  const meter = new LoadMeter(() => Math.min(1, busyAt(weight)));
  for (let second = 0; second < 300; second++) {
    for (let offer = 0; offer < perSecond; offer++) if (meter.allows(weight + MATCH, 85)) weight += MATCH;
    meter.sample(weight);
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
  for (let second = 0; second < 60; second++) meter.sample(40);
  const weights = [WEIGHT.match + 200 * WEIGHT.guest, 14 * MATCH, 15 * MATCH];
  expect(weights.map((weight) => meter.allows(weight, 85))).toEqual([true, true, false]);
});

it('ignores a spike, and has space again as soon as load falls', () => {
  let busy = 0.5;
  const meter = new LoadMeter(() => busy);
  const allowsAfter = (...readings) => {
    for (busy of readings) meter.sample(100);
    return meter.allows(100 + MATCH, 85);
  };
  expect([allowsAfter(0.5, 0.5, 0.5, 1, 1), allowsAfter(1, 1, 1), allowsAfter(0.5)]).toEqual([true, false, true]);
  expect([allowsAfter(1, 1, 1, 1, 1), meter.allows(1e6, 100)]).toEqual([false, true]);
});
