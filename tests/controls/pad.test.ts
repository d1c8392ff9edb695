import { afterEach, expect, it, vi } from 'vitest';
import { InputSender } from '../../client/pages/room/pad/input-sender.ts';
import { Touches } from '../../client/pages/room/pad/touches.ts';
import { NEUTRAL } from '../../shared/core/input.ts';

const BOX = { left: 100, top: 100, width: 200, height: 200, fieldWidth: 640 };

function pad() {
  const reports = [];
  const touches = new Touches((held) => reports.push(held));
  const land = (id, control, x, y) => touches.land(id, control, BOX, { x, y });
  return { reports, touches, land, move: (id, x, y) => touches.move(id, { x, y }) };
}

afterEach(() => vi.useRealTimers());

it.each([
  ['cross', 200, 0, { y: -1 }],
  ['cross', 390, 250, { x: 1 }],
  ['cross', 150, 400, { y: 1 }],
  ['cross', 170, 200, { x: -1 }],
  ['rocker', 199, 0, { x: -1 }],
  ['rocker', 201, 900, { x: 1 }],
  ['slider', 150, 0, { aim: 160 }],
  ['slider', 20, 0, { aim: 1 }],
  ['slider', 380, 0, { aim: 640 }],
  ['fire', 0, 0, { fire: true }],
])('answers as a thumb lands on the %s at %i, %i, also beside its picture', (control, x, y, held) => {
  const { reports, touches, land } = pad();
  land(1, control, x, y);
  touches.lift(1);
  expect(reports).toEqual([held, {}]);
});

it('turns as a thumb rolls round the cross, but not as it trembles on a diagonal or rests on the hub', () => {
  const { reports, land, move } = pad();
  land(1, 'cross', 203, 204);
  move(1, 200, 140);
  for (const x of [255, 265, 258, 268]) move(1, x, 140);
  expect(reports).toEqual([{ y: -1 }]);
  move(1, 280, 170);
  expect(reports).toEqual([{ y: -1 }, { x: 1 }]);
});

it('centres the stick wherever a thumb lands', () => {
  const { reports, land, move } = pad();
  land(1, 'stick', 10, 500);
  move(1, 30, 480);
  move(1, 10, 500);
  expect(reports).toEqual([{ x: 1, y: -1 }, {}]);
});

it('keeps each thumb on its own control, and lets go of all of them at once', () => {
  const { reports, touches, land, move } = pad();
  land(1, 'rocker', 110, 200);
  land(2, 'fire', 500, 200);
  move(2, 290, 200);
  move(1, 500, 200);
  touches.clear();
  expect(reports).toEqual([{ x: -1 }, { x: -1, fire: true }, { x: 1, fire: true }, {}]);
});

it('sends a change at once, repeats it every tick, and sends nothing while stopped', () => {
  vi.useFakeTimers();
  let x = 0;
  const sent = [];
  const sender = new InputSender(
    () => ({ ...NEUTRAL, x }),
    (input) => sent.push(input.x),
  );
  sender.changed();
  sender.start();
  vi.advanceTimersByTime(10);
  x = 1;
  sender.changed();
  expect(sent).toEqual([0, 1]);
  vi.advanceTimersByTime(40);
  sender.stop();
  sender.changed();
  vi.advanceTimersByTime(1000);
  expect(sent).toEqual([0, 1, 1, 1]);
});
