// The mouse and fingers. The whole play area takes them, so that thumbs can stay off the field.
import type { Point } from '../../shared/core/maths.ts';
import type { Card } from '../kit/view.ts';
import { thumb } from '../storage/preferences.ts';
import type { Device } from './device.ts';
import { aimAt, Fingers, type Span } from './fingers.ts';
import { MouseSteering } from './mouse.ts';

type Listen = (device: Device, playArea: HTMLElement, scheme: Card['touch'], signal: AbortSignal) => void;

function fieldIn(playArea: HTMLElement, { field }: Device): Span & Pick<DOMRect, 'top' | 'height'> {
  const { left, top, width, height } = (playArea.querySelector('[data-field]') ?? playArea).getBoundingClientRect();
  return { left, top, width, height, fieldWidth: field.width };
}

const isForGame = ({ target, button }: PointerEvent): boolean =>
  button <= 0 && !(target as Element).closest('button, a, input, select');

const listenToMouse: Listen = (device, playArea, scheme, signal) => {
  const steering = new MouseSteering(scheme);
  let clicking = false;
  let pointer: Point | undefined;

  function report(): void {
    const { mousePiece } = device;
    const steers =
      scheme === 'drag' ? { aim: pointer?.x } : pointer && mousePiece && steering.towards(pointer, mousePiece);
    device.hold('mouse', { fire: clicking, ...steers });
  }

  function move(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    clicking = event.buttons > 0 && (clicking || (event.type === 'pointerdown' && isForGame(event)));
    if (scheme === 'drag' || device.mousePiece) {
      const field = fieldIn(playArea, device);
      pointer = {
        x: aimAt(event.clientX, field),
        y: ((event.clientY - field.top) / field.height) * device.field.height,
      };
    }
    report();
  }

  function letGo(): void {
    [clicking, pointer] = [false, undefined];
    report();
  }

  device.pollMouse = () => scheme !== 'drag' && pointer && report();
  playArea.addEventListener('pointerdown', move, { signal });
  for (const name of ['pointermove', 'pointerup', 'pointercancel'] as const) addEventListener(name, move, { signal });
  addEventListener('blur', letGo, { signal });
  signal.addEventListener('abort', letGo);
};

/** Fingers are read as they move on the glass, so a piece goes the way that its player pushes from either end. */
const listenToFingers: Listen = (device, playArea, scheme, signal) => {
  // The pads light up from the dataset. The far one is upside down.
  const ends = {
    touch: new Fingers(scheme, (held) => {
      device.hold('touch', held);
      Object.assign(playArea.dataset, { x: held.x ?? 0, y: held.y ?? 0, fire: held.fire });
    }),
    farTouch: new Fingers(scheme, (held) => {
      device.hold('farTouch', held);
      Object.assign(playArea.dataset, { farX: -(held.x ?? 0), farY: -(held.y ?? 0), farFire: held.fire });
    }),
  };
  const both = Object.values(ends);

  /** A finger stays with the end that it came down on, wherever it goes. */
  function land(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || !isForGame(event)) return;
    const on = event.target as Element;
    const field = fieldIn(playArea, device);
    const end = device.hasTwoEnds && event.clientY < innerHeight / 2 ? 'farTouch' : 'touch';
    const arrows = on
      .closest('[data-part="rocker"], [data-part="zone"]')
      ?.querySelector('[data-part="arrows"]')
      ?.getBoundingClientRect();
    ends[end].land(event.pointerId, {
      ...{ x: event.clientX, y: event.clientY, at: event.timeStamp, field, aim: device.aimOf(end) },
      arrows: arrows && { x: arrows.left + arrows.width / 2, y: arrows.top + arrows.height / 2 },
      onFire: on.closest('[data-part="trigger"]') !== null,
      alone: thumb.peek() !== 'both',
    });
  }

  function move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    for (const fingers of both) fingers.move(pointerId, { x, y });
  }

  function lift({ pointerId, type, timeStamp }: PointerEvent): void {
    for (const fingers of both) fingers.lift(pointerId, type === 'pointerup' ? timeStamp : undefined);
  }

  function letGo(): void {
    for (const fingers of both) fingers.clear();
  }

  playArea.addEventListener('pointerdown', land, { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });
  addEventListener('touchcancel', letGo, { signal });
  addEventListener('blur', letGo, { signal });
  signal.addEventListener('abort', letGo);
};

/** Between matches there is no pad, and a drag scrolls. A finger anywhere on the page therefore counts as fire. */
export const listenToTrials: Listen = (device, playArea, scheme, signal) => {
  listenToMouse(device, playArea, scheme, signal);
  listenToFingers(device, playArea.parentElement ?? playArea, 'buttons', signal);
};

export const listenToPointers: Listen = (device, playArea, scheme, signal) => {
  listenToMouse(device, playArea, scheme, signal);
  listenToFingers(device, playArea, scheme, signal);
  playArea.addEventListener('contextmenu', (event) => device.takesKeys && event.preventDefault(), { signal });
};
