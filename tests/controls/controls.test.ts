import { beforeEach, describe, expect, it } from 'vitest';
import { Controls } from '../../client/controls/controls.ts';
import { Fingers } from '../../client/controls/fingers.ts';
import { gamepadNotice, readGamepad } from '../../client/controls/gamepad.ts';
import { cardOf } from '../../client/games/index.ts';
import { thumb } from '../../client/storage/preferences.ts';
import { NEUTRAL } from '../../shared/core/input.ts';

/** A phone held sideways, with its field from x = 150 to 650. */
function phone(game) {
  const controls = Object.assign(new Controls(), { card: cardOf(game), thumbs: true });
  const fingers = new Fingers(controls.card.touch, (held) => controls.hold('touch', held));
  const land = (id, x, y, on = {}) =>
    fingers.land(id, { x, y, at: 0, aim: controls.aim, field: { left: 150, width: 500, fieldWidth: 640 }, ...on });
  /** What is held, once the turns and presses on the way have had their ticks. */
  const settled = () => Array.from({ length: 8 }, () => controls.sample()).at(-1);
  return { controls, fingers, land, settled };
}

describe('two thumbs', () => {
  it.each([
    ['invaders', { arrows: { x: 60, y: 300 } }, { x: 1 }],
    ['breakout', {}, { aim: 440 }],
    ['shooter', {}, { x: 1 }],
  ])('steer and fire in %s, whichever comes down first, though the firing one drifts', (game, onLeft, steered) => {
    for (const order of [
      ['fire', 'steer'],
      ['steer', 'fire'],
    ]) {
      const { fingers, land, settled } = phone(game);
      for (const thumb of order) thumb === 'fire' ? land(1, 720, 300, { onFire: true }) : land(2, 50, 300, onLeft);
      fingers.move(1, { x: 708, y: 300 });
      fingers.move(2, { x: 90, y: 300 });
      fingers.move(1, { x: 705, y: 302 });
      expect(settled()).toEqual({ ...NEUTRAL, fire: true, ...steered });
    }
  });

  it('swipe in turn, and never make a diagonal', () => {
    const { fingers, land, settled } = phone('snake');
    land(1, 50, 300);
    land(2, 720, 300);
    fingers.move(1, { x: 90, y: 300 });
    fingers.move(2, { x: 720, y: 260 });
    expect(settled()).toEqual({ ...NEUTRAL, y: -1 });
  });
});

describe('one thumb', () => {
  beforeEach(() => {
    thumb.value = 'right';
    return () => (thumb.value = 'both');
  });

  it('steers in Invaders, which fires by itself', () => {
    const { controls, land } = phone('invaders');
    land(1, 740, 300, { arrows: { x: 720, y: 300 } });
    expect(controls.sample()).toEqual({ ...NEUTRAL, x: 1, fire: true });
  });

  it('reaches the far wall in Breakout from its corner', () => {
    const { fingers, land, settled } = phone('breakout');
    land(1, 620, 300, { alone: true });
    fingers.move(1, { x: 510, y: 300 });
    expect(settled().aim).toBe(1);
  });
});

describe('the hints on a phone are true', () => {
  it('the Shooter fires before any touch, and only on a phone', () => {
    const { controls } = phone('shooter');
    expect(controls.sample().fire).toBe(true);
    controls.thumbs = false;
    expect(controls.sample().fire).toBe(false);
  });

  it('a tap launches in Breakout, and leaves the paddle where it is', () => {
    const { controls, fingers, land, settled } = phone('breakout');
    land(1, 200, 300);
    fingers.move(1, { x: 275, y: 300 });
    fingers.lift(1, 100);
    expect(controls.sample()).toEqual({ ...NEUTRAL, aim: 160 });
    land(2, 600, 300);
    fingers.move(2, { x: 603, y: 301 });
    fingers.lift(2, 100);
    expect([controls.sample(), settled()]).toEqual([true, false].map((fire) => ({ ...NEUTRAL, aim: 160, fire })));
  });

  it('a tap on an arrow turns a snake, and a swipe that starts on one goes only its own way', () => {
    const { controls, fingers, land } = phone('snake');
    const arrows = { x: 70, y: 300 };
    land(1, 75, 260, { arrows });
    fingers.lift(1, 100);
    land(1, 75, 340, { arrows });
    fingers.move(1, { x: 40, y: 340 });
    fingers.lift(1, 200);
    const ticks = [controls.sample(), controls.sample(), controls.sample()];
    expect(ticks).toEqual([{ ...NEUTRAL, y: -1 }, { ...NEUTRAL, x: -1 }, NEUTRAL]);
  });
});

describe('controls', () => {
  it('keep what is held through a pause, and forget what was only tapped', () => {
    const { controls } = phone('invaders');
    for (const held of [{ x: 1, fire: true }, {}, { x: -1 }]) controls.hold('keys', held);
    controls.forgetTaps();
    expect([controls.sample(), controls.sample()]).toEqual(Array(2).fill({ ...NEUTRAL, x: -1 }));
  });

  it('report what the player does, and not what auto-fire does', () => {
    const { controls } = phone('shooter');
    const actions = [];
    controls.onAction = (action) => actions.push(action);
    controls.sample();
    controls.hold('keys', { y: 1 });
    controls.sample();
    expect(actions).toEqual(['move']);
  });
});

describe('a gamepad', () => {
  const pad = (mapping, axes, ...down) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }));
    return { id: 'Pad', index: 0, connected: true, mapping, axes, buttons };
  };
  const idle = { x: 0, y: 0, fire: false, start: false };

  it('has a D-pad, a trigger and Start only in the standard mapping', () => {
    expect(readGamepad(pad('standard', [0, 0], 7, 9, 14))).toEqual({ x: -1, y: 0, fire: true, start: true });
    expect(readGamepad(pad('', [], 7, 9, 14))).toEqual(idle);
  });

  it('with another mapping steers by its stick, but not by a pedal that rests at one end', () => {
    expect(readGamepad(pad('', [0, -1]))).toEqual(idle);
    expect(readGamepad(pad('', [1, -1], 2))).toEqual({ ...idle, x: 1, fire: true });
  });

  it('says what it cannot do', () => {
    expect([pad('standard', [0, 0]), pad('', [0, 0]), pad('', [])].map(gamepadNotice)).toEqual([
      undefined,
      expect.stringContaining('first stick'),
      expect.stringContaining('cannot steer'),
    ]);
  });
});
