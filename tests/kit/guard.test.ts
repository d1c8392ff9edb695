// A throw in a view costs one frame, and is reported once.
import { afterEach, beforeEach, expect, it, type MockInstance, vi } from 'vitest';
import { LocalFeed } from '../../client/feeds/local.ts';
import { cards } from '../../client/games/index.ts';
import { guardView } from '../../client/kit/guard.ts';
import { view } from '../../examples/catch/view.ts';
import { Match } from '../../shared/match/match.ts';
import { setupFor } from '../support/matches.ts';
import { painterFor, quadsOf } from '../support/screen.ts';

const frame = new LocalFeed(new Match(view.game, setupFor(view.game)), () => {}).frame(0);
const fail = () => {
  throw new Error('a fault');
};

let reports: MockInstance;
beforeEach(() => {
  reports = vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => reports.mockRestore());
const reported = () => reports.mock.calls.map(([what]) => what);

it('goes on to the other events and the picture when a handler throws', () => {
  const playSound = vi.fn();
  const painter = painterFor(guardView({ ...view, events: { ...view.events, catch: fail } }), { playSound });
  const events = ['catch', 'miss', 'catch'].map((kind) => ({ kind, x: 0, y: 0, player: 0 }));
  painter.paint({ ...frame, events }, 0, 0);
  expect(playSound).toHaveBeenCalledOnce();
  expect(quadsOf(painter).length).toBeGreaterThan(0);
  expect(reported()).toEqual(["2UP: the catch view's catch event failed"]);
});

it.each([
  ['a throw', fail],
  ['an unknown sprite', (pen) => pen.sprite('nothing', 0, 0)],
  ['an unknown colour', (pen) => pen.rect(0, 0, 1, 1, undefined)],
])('draws the next frame whole after %s in a cached layer', (_name, fault) => {
  let faults = 2;
  const layer = (pen) => {
    pen.rect(0, 0, 2, 2, 'red');
    if (faults-- > 0) fault(pen);
    pen.rect(2, 0, 2, 2, 'red');
  };
  const painter = painterFor(guardView({ ...view, draw: (pen) => pen.cached('layer', [], layer) }));
  const counts = [0, 1, 2].map((now) => {
    painter.paint(frame, now, 1);
    return quadsOf(painter).length;
  });
  expect(counts).toEqual([0, 0, 2]);
  expect(reported()).toEqual(["2UP: the catch view's draw failed"]);
});

it("answers the pages' questions with nothing when a real game's view throws", async () => {
  const breakout = await cards.find(({ id }) => id === 'breakout').view();
  // No method can work without its arguments.
  const answers = ['status', 'intensity', 'stats', 'decider', 'flipped'].map((name) => breakout[name]());
  expect(answers).toEqual([{ label: '' }, 0, [], undefined, false]);
  expect(breakout.achievements.some((medal) => medal.isEarned())).toBe(false);
  expect(reported()).toHaveLength(answers.length + breakout.achievements.length);
});

it('leaves out what the view leaves out', () => {
  expect(guardView(view).keepClear).toBeUndefined();
});
