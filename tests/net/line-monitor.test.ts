import { describe, expect, it } from 'vitest';
import { LINE_CHECK_MS, LineMonitor } from '../../client/net/line-monitor.ts';

/** Each change of the sign in two minutes, on a line that stalls for `stall` ms of every `every` during the first. */
function signs({ stall = 0, every = 60_000, patchEvery = 33, roundTrip = 50 }) {
  const line = new LineMonitor();
  const changes = [];
  line.weak.subscribe((weak) => changes.push(weak));
  for (let ms = 0; ms < 120_000; ms += LINE_CHECK_MS) {
    const bad = ms < 60_000;
    line.check(!(bad && ms % every < stall) && ms % patchEvery < LINE_CHECK_MS, patchEvery);
    if (ms % 2000 === 0) line.roundTrip(bad ? roundTrip : 50);
  }
  return changes.slice(1);
}

describe('the sign of a weak line', () => {
  it.each([
    { stall: 400, every: 5000 },
    { stall: 1000, every: 10_000 },
    { stall: 1500, every: 10_000, patchEvery: 500 },
    { stall: 2000 },
    { roundTrip: 500 },
  ])('comes once and goes once with %o', (line) => expect(signs(line)).toEqual([true, false]));

  it.each([{}, { patchEvery: 500 }, { stall: 400 }, { stall: 200, every: 2000 }, { roundTrip: 200 }])(
    'never comes with %o',
    (line) => expect(signs(line)).toEqual([]),
  );
});
