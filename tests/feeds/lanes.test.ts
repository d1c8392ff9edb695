// What the server makes of the inputs that reach it.
import { describe, expect, it } from 'vitest';
import { Timeline } from '../../server/inputs/timeline.ts';
import { LATE, NEUTRAL, pack, unpack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { invaders } from '../../shared/games/invaders/index.ts';
import { WINDOW_3 } from '../../shared/match/ruleset.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import { LATE_AFTER } from '../../shared/protocol/pacing.ts';
import { setupFor } from '../support/matches.ts';

const packed = (input) => pack({ ...NEUTRAL, ...input });
const [LEFT, RIGHT, FIRE] = [{ x: -1 }, { x: 1 }, { fire: true }].map(packed);
const presses = (taken) => taken.filter(({ fire }, tick) => fire && !taken[tick - 1]?.fire).length;

function coop(rules = 3) {
  const timeline = new Timeline(new Simulation(invaders, setupFor(invaders, 'coop', { rules })), 0);
  const taken = [];
  function wait(ticks, everyTick = () => {}) {
    for (const _ of range(ticks)) {
      everyTick();
      timeline.clock++;
      while (timeline.ready) taken.push(timeline.take());
    }
  }
  const send = (player, step, inputs) => timeline.receive([player], { step, inputs });
  return { timeline, taken, wait, send, onTime: (player) => () => send(player, timeline.clock, [0]) };
}

describe('inputs that name their steps', () => {
  it('may be sent again, even where a press that missed its step has taken the place of one', () => {
    const { taken, wait, send } = coop(2);
    wait(2);
    send(0, 0, [FIRE, 0, 0, 0, 0]);
    send(0, 0, [FIRE, 0, 0, 0, 0, LEFT]);
    wait(4);
    expect(taken.map(([input]) => input)).toEqual([0, 0, FIRE, 0, 0, LEFT]);
  });

  it('are waited for, and logged as late where others could not have seen them in time', () => {
    const { timeline, taken, wait, send, onTime } = coop();
    send(0, 0, [0]);
    wait(61, onTime(1));
    expect([timeline.step, timeline.stalled]).toEqual([1, [0]]);
    send(0, 1, Array(60).fill(LEFT));
    wait(1, onTime(1));
    const inputs = taken.slice(1).map(([input]) => input);
    expect(inputs).toEqual([...Array(60 - LATE_AFTER).fill(LEFT + LATE), ...Array(LATE_AFTER).fill(LEFT)]);
    expect([timeline.corrections, timeline.stalled]).toEqual([0, []]);
  });

  it('are given up on after a window, and waited for again only once they are on time', () => {
    const { timeline, wait, send, onTime } = coop();
    const behind = () => timeline.clock - timeline.step;
    send(0, 0, [0]);
    wait(WINDOW_3 + 1, onTime(1));
    expect(behind()).toBe(WINDOW_3);
    wait(1, onTime(1));
    expect(behind()).toBe(0);
    send(0, 1, [0, 0, 0]);
    wait(30, onTime(1));
    expect(behind()).toBe(0);
    send(0, timeline.clock, [0]);
    wait(30, onTime(1));
    expect(behind()).toBe(29);
  });

  it.each([
    ['contradicts an earlier one', { step: 1, inputs: [LEFT, RIGHT, RIGHT] }, 'step 2 already has another input'],
    ['is too far ahead', { step: 250, inputs: Array(7).fill(RIGHT) }, 'at most 256 steps ahead'],
    ['aims beyond the field', { step: 3, inputs: [RIGHT, packed({ aim: 361 })] }, 'aim may be at most 360'],
    ["is for someone else's player", { step: 3, inputs: [RIGHT], more: [[RIGHT]] }, 'more players than you have'],
  ])('are refused whole if their batch %s', (_, batch, why) => {
    const { timeline, taken, wait, send } = coop();
    send(0, 0, [LEFT, LEFT, LEFT]);
    expect(() => timeline.receive([0], batch)).toThrow(why);
    send(0, 2, [LEFT, FIRE]);
    wait(4);
    expect(taken).toEqual([LEFT, LEFT, LEFT, FIRE].map((input) => [input, 0]));
  });

  it('lose no press or turn by coming too late where nobody is waited for', () => {
    const { taken, wait, send } = coop(2);
    send(0, 0, [0]);
    wait(7);
    send(0, 1, [FIRE, 0, FIRE, LEFT, 0, 0]);
    wait(8, () => send(0, taken.length, [0]));
    expect(taken.slice(7).map(([input]) => input)).toEqual([FIRE, 0, FIRE, LEFT, 0, 0, 0, 0]);
  });
});

describe('inputs that name no step', () => {
  /** Runs a tick for each list of inputs that arrive before it, and returns what each tick was given. */
  function ticks(arrivals) {
    const { timeline, taken, wait } = coop();
    for (const inputs of arrivals) {
      for (const input of inputs) timeline.stamp(0, packed(input));
      wait(1);
    }
    return taken.map(([input]) => unpack(input));
  }
  const nothing = (count) => range(count).map(() => []);

  it('hold for a moment, and are then let go of', () => {
    const taken = ticks([[{ x: -1 }], ...nothing(30)]);
    expect([taken[0].x, taken[5].x, taken[30].x]).toEqual([-1, -1, 0]);
  });

  it('lose no press or turn when they come all at once', () => {
    const taken = ticks([[{ fire: true }, {}, { fire: true, y: -1 }, { x: -1 }, {}, {}], ...nothing(6)]);
    expect(presses(taken)).toBe(2);
    expect(taken.filter(({ x, y }) => x || y)).toMatchObject([{ y: -1 }, { x: -1 }]);
  });

  it('gain nothing at 240 Hz', () => {
    const tapping = (perTick) =>
      range(600).map((tick) => range(perTick).map((index) => ({ fire: (tick * perTick + index) % 2 === 0 })));
    expect(presses(ticks(tapping(4)))).toBeLessThanOrEqual(presses(ticks(tapping(1))));
  });

  it('build up no lag from a pointer at 240 Hz', () => {
    const taken = ticks(range(90).map((tick) => range(4).map((index) => ({ aim: 1 + 4 * tick + index }))));
    expect(taken.at(-1).aim).toBeGreaterThan(355);
  });

  it('hold the keys of a sender at 30 Hz without a gap', () => {
    expect(ticks(range(300).map((tick) => (tick % 2 ? [] : [{ x: 1 }]))).every(({ x }) => x === 1)).toBe(true);
  });
});
