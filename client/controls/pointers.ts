// The mouse and fingers. The whole play area takes them, so that thumbs can stay off the field.
import type { Card } from '../kit/view.ts';
import type { Controls } from './controls.ts';
import { aimAt, Fingers } from './fingers.ts';

export function listenToPointers(
  controls: Controls,
  playArea: HTMLElement,
  scheme: Card['touch'],
  signal: AbortSignal,
): void {
  const field = (): DOMRect => (playArea.querySelector('.field') ?? playArea).getBoundingClientRect();
  const fingers = new Fingers(scheme, (held) => {
    controls.hold('touch', held);
    // The pad lights up from these.
    Object.assign(playArea.dataset, { x: held.x ?? 0, y: held.y ?? 0, fire: held.fire });
  });
  let clicking = false;

  function moveMouse({ buttons, clientX }: PointerEvent): void {
    clicking &&= buttons > 0;
    controls.hold('mouse', { fire: clicking, ...(scheme === 'drag' && { aim: aimAt(clientX, field()) }) });
  }

  function land(event: PointerEvent): void {
    const on = event.target as Element;
    if (on.closest('button, a') || event.button > 0) return;
    if (event.pointerType === 'mouse') {
      clicking = true;
      moveMouse(event);
      return;
    }
    const arrows = on.closest('.rocker, .zone')?.querySelector('.arrows')?.getBoundingClientRect();
    fingers.land(event.pointerId, {
      ...{ x: event.clientX, y: event.clientY, at: event.timeStamp, field: field(), aim: controls.aim },
      arrows: arrows && { x: arrows.left + arrows.width / 2, y: arrows.top + arrows.height / 2 },
      onFire: on.closest('.fire') !== null,
    });
  }

  function move(event: PointerEvent): void {
    if (event.pointerType === 'mouse') moveMouse(event);
    else fingers.move(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  function lift(event: PointerEvent): void {
    if (event.pointerType === 'mouse') moveMouse(event);
    else fingers.lift(event.pointerId, event.type === 'pointerup' ? event.timeStamp : undefined);
  }

  function letGo(): void {
    clicking = false;
    controls.hold('mouse', {});
    fingers.clear();
  }

  playArea.addEventListener('pointerdown', land, { signal });
  playArea.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });
  addEventListener('touchcancel', letGo, { signal });
  addEventListener('blur', letGo, { signal });
  signal.addEventListener('abort', letGo);
}
