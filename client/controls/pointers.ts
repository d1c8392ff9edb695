// The mouse and fingers. The whole stage takes them, so that thumbs can stay off the field.
import type { Point } from '../../shared/core/collision.ts';
import type { Input } from '../../shared/core/input.ts';
import { clamp } from '../../shared/core/maths.ts';
import { FIELD_WIDTH } from '../../shared/core/units.ts';
import type { Card } from '../kit/view.ts';
import type { Controls } from './controls.ts';

/** In CSS pixels. */
const SWIPE = 16;
const STICK = { deadZone: 7, reach: 26 };
const TAP = { ms: 250, travel: 10 };
/** Beside the field a thumb has little room, so it moves the paddle further than it goes itself. */
const SIDE_DRAG_GAIN = 3;
/** tan 22.5°: below this slope a stick is not diagonal. */
const DIAGONAL = 0.41;

interface Finger extends Point {
  /** Where a swipe or the stick is measured from. */
  anchor: Point;
  landed: Point & { at: number; aim: number; on: Element };
  holds: Partial<Input>;
}

const toAim = (x: number): number => clamp(Math.round(x), 1, FIELD_WIDTH);
const aimAt = (x: number, field: DOMRect): number => toAim(((x - field.left) / field.width) * FIELD_WIDTH);

/** What one finger holds, now that it has moved. `first` is false for a second thumb. */
const SCHEMES: Record<Card['touch'], (finger: Finger, first: boolean, field: DOMRect) => Partial<Input>> = {
  buttons({ x, landed }) {
    const rocker = landed.on.closest('.rocker')?.getBoundingClientRect();
    return rocker ? { x: x < rocker.left + rocker.width / 2 ? -1 : 1 } : { fire: true };
  },
  drag({ x, landed, holds }, first, field) {
    if (!first || holds.fire) return { fire: true };
    const beside = landed.x < field.left - TAP.travel || landed.x > field.right + TAP.travel;
    return { aim: beside ? toAim((landed.aim || FIELD_WIDTH / 2) + (x - landed.x) * SIDE_DRAG_GAIN) : aimAt(x, field) };
  },
  swipe(finger) {
    const [dx, dy] = [finger.x - finger.anchor.x, finger.y - finger.anchor.y];
    if (Math.hypot(dx, dy) < SWIPE) return finger.holds;
    finger.anchor = { x: finger.x, y: finger.y };
    return Math.abs(dx) > Math.abs(dy) ? { x: Math.sign(dx) } : { y: Math.sign(dy) };
  },
  stick(finger, first) {
    const [dx, dy] = [finger.x - finger.anchor.x, finger.y - finger.anchor.y];
    const tilt = Math.hypot(dx, dy);
    if (!first || tilt < STICK.deadZone) return { fire: true };
    // The centre trails the thumb, so that turning back answers at once.
    if (tilt > STICK.reach)
      finger.anchor = { x: finger.x - (dx * STICK.reach) / tilt, y: finger.y - (dy * STICK.reach) / tilt };
    const along = (main: number, other: number): number =>
      Math.abs(main) > Math.abs(other) * DIAGONAL ? Math.sign(main) : 0;
    return { x: along(dx, dy), y: along(dy, dx), fire: true };
  },
};

export function listenToPointers(
  controls: Controls,
  stage: HTMLElement,
  scheme: Card['touch'],
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Finger>();
  const field = (): DOMRect => (stage.querySelector('.field') ?? stage).getBoundingClientRect();
  let clicking = false;

  function update(extra?: Partial<Input>): void {
    const holds: Partial<Input> = Object.assign({}, ...[...fingers.values()].map((finger) => finger.holds), extra);
    controls.hold('touch', holds);
    // The pad lights up from these.
    Object.assign(stage.dataset, { x: holds.x ?? 0, y: holds.y ?? 0, fire: holds.fire ?? false });
  }

  function move(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    if (event.pointerType === 'mouse') {
      clicking &&= event.buttons > 0;
      controls.hold('mouse', { fire: clicking, ...(scheme === 'drag' && { aim: aimAt(event.clientX, field()) }) });
    } else if (finger) {
      Object.assign(finger, { x: event.clientX, y: event.clientY });
      finger.holds = SCHEMES[scheme](finger, [...fingers.values()][0] === finger, field());
      update();
    }
  }

  function land(event: PointerEvent): void {
    const on = event.target as Element;
    if (on.closest('button, a') || event.button > 0) return;
    const at = { x: event.clientX, y: event.clientY };
    if (event.pointerType === 'mouse') clicking = true;
    else
      fingers.set(event.pointerId, {
        ...at,
        anchor: at,
        landed: { ...at, at: event.timeStamp, aim: controls.aim, on },
        holds: {},
      });
    move(event);
  }

  function lift(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    if (event.pointerType === 'mouse') move(event);
    if (!finger) return;
    fingers.delete(event.pointerId);
    const { landed } = finger;
    const tapped =
      event.timeStamp - landed.at < TAP.ms && Math.hypot(finger.x - landed.x, finger.y - landed.y) < TAP.travel;
    if (scheme === 'drag' && tapped && event.type === 'pointerup') update({ fire: true });
    update();
  }

  function letGo(): void {
    fingers.clear();
    clicking = false;
    controls.hold('mouse', {});
    update();
  }

  stage.addEventListener('pointerdown', land, { signal });
  stage.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });
  addEventListener('touchcancel', letGo, { signal });
  addEventListener('blur', letGo, { signal });
  signal.addEventListener('abort', letGo);
}
