// What the arrows, Enter and Escape do in a menu. A gamepad's are not trusted events, so the browser adds nothing to them.
import { navigate, route } from '../../net/router.ts';
import { focusDefault, focusedControl, moveFocus, topDialog } from './focus.ts';
import { type Direction, isVertical } from './geometry.ts';
import { ARROWS } from './pad-keys.ts';

const NOT_TEXT = '[type="checkbox"], [type="radio"], [type="range"], [type="file"]';
/** A slider with finer steps, such as a replay's, would take minutes to cross. */
const MOST_SLIDER_STEPS = 50;

const isTextBox = (control: Element): control is HTMLInputElement | HTMLTextAreaElement =>
  control.matches(`textarea, input:not(${NOT_TEXT})`);

function announceChange(control: HTMLElement): void {
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

function slide(slider: HTMLInputElement, direction: Direction): void {
  const step = Math.max(Number(slider.step) || 1, (Number(slider.max) - Number(slider.min)) / MOST_SLIDER_STEPS);
  slider.valueAsNumber += direction === 'left' ? -step : step;
  announceChange(slider);
}

function onArrow({ isTrusted }: KeyboardEvent, direction: Direction): boolean {
  const control = focusedControl();
  const sideways = !isVertical(direction);
  if (!control) focusDefault({ orAny: true });
  // The caret keeps the arrows that it has a use for.
  else if (isTrusted && isTextBox(control) && control.value && (sideways || control.matches('textarea'))) return false;
  else if (sideways && control instanceof HTMLInputElement && control.type === 'range') slide(control, direction);
  else moveFocus(control, direction);
  return true;
}

function onEnter({ isTrusted, repeat }: KeyboardEvent): boolean {
  const control = focusedControl();
  if (!control) {
    if (!isTrusted) focusDefault({ orAny: true });
    return !isTrusted;
  }
  if (control instanceof HTMLSelectElement) {
    // A gamepad cannot work the browser's own list.
    if (!repeat) control.selectedIndex = (control.selectedIndex + 1) % control.length;
    announceChange(control);
    return true;
  }
  if (isTrusted && !control.matches(`input:is(${NOT_TEXT})`)) return false;
  if (isTextBox(control)) control.form?.querySelector<HTMLElement>('[type="submit"]')?.click();
  else if (!repeat) control.click();
  return true;
}

/** A page with a menu of its own has taken Escape before this. */
function onEscape({ isTrusted }: KeyboardEvent): boolean {
  const dialog = topDialog();
  if (isTrusted) return false;
  if (dialog) dialog.close();
  else if (route.peek().path) navigate('./');
  return true;
}

/** Does what a key means in a menu. Returns false if it is left to the browser. */
export function pressMenuKey(event: KeyboardEvent): boolean {
  const direction = ARROWS[event.key];
  if (direction) return onArrow(event, direction);
  if (event.key === 'Enter') return onEnter(event);
  return event.key === 'Escape' && onEscape(event);
}
