// What can take the focus, and moving it.
import { type Direction, isVertical, nextBox } from './geometry.ts';

const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
/** Where the focus goes when it is nowhere, the best first. */
const DEFAULTS = ['[data-default-focus]', 'main [data-kind="primary"]'];
/** Of the window's height. */
const SCROLL_STEP = 0.3;

/** A dialog that opens from another is inside it, and the focus is in whichever opened last. */
export const topDialog = (): HTMLDialogElement | undefined =>
  document.activeElement?.closest<HTMLDialogElement>('dialog[open]') ??
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);

/** A check box or a slider is as large as its label. */
const boxOf = (control: Element): DOMRect => (control.closest('label') ?? control).getBoundingClientRect();

function isUsable(control: HTMLElement): boolean {
  if (control.matches(':disabled, [tabindex="-1"], details:not([open]) > :not(summary) *')) return false;
  // A list that can be focused only so that it scrolls is passed over for what it holds.
  if (control.matches('[tabindex]') && control.querySelector(CONTROLS)) return false;
  return boxOf(control).width > 1 && getComputedStyle(control).visibility === 'visible';
}

const controls = (within: ParentNode = topDialog() ?? document): HTMLElement[] =>
  [...within.querySelectorAll<HTMLElement>(CONTROLS)].filter(isUsable);

export function focusedControl(): HTMLElement | undefined {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && focused.matches(CONTROLS) ? focused : undefined;
}

function focus(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Focuses a dialog's default control, or else its first but for Close. */
export function focusFirstIn(dialog: HTMLDialogElement): void {
  const all = controls(dialog);
  const first = all.find((control) => !control.closest('[data-dialog-head]'));
  focus(all.find((control) => control.matches(DEFAULTS[0])) ?? first ?? all[0]);
}

/** Focuses the page's obvious next step. With `orAny`, a page that has none gets its first control in sight. */
export function focusDefault({ orAny = false } = {}): void {
  const dialog = topDialog();
  if (dialog) focusFirstIn(dialog);
  if (dialog || (!orAny && !document.querySelector(DEFAULTS.join()))) return;
  const inSight = controls().filter((control) => boxOf(control).bottom > 0);
  const [best] = DEFAULTS.flatMap((selector) => inSight.filter((control) => control.matches(selector)));
  focus(best ?? (orAny ? (inSight.find((control) => control.closest('main')) ?? inSight[0]) : undefined));
}

/** Scrolls the nearest thing around `from` that has further to go. */
function scrollAround(from: Element, direction: Direction): boolean {
  const top = innerHeight * SCROLL_STEP * (direction === 'up' ? -1 : 1);
  for (let around: Element | null = from; around; around = around.parentElement) {
    const before = around.scrollTop;
    const scrolls = around === document.scrollingElement || /auto|scroll/.test(getComputedStyle(around).overflowY);
    if (scrolls) around.scrollBy({ top });
    if (around.scrollTop !== before) return true;
    if (around.matches('dialog')) break;
  }
  return false;
}

/** Moves the focus. Where no control is near, it scrolls instead, so that the text in between can be read. */
export function moveFocus(from: HTMLElement, direction: Direction): void {
  const others = controls().filter((control) => control !== from);
  const nextOf = (some: HTMLElement[]): HTMLElement | undefined =>
    some[nextBox(boxOf(from), direction, some.map(boxOf))];
  // Going down one column should not stray into the one beside it.
  const column = isVertical(direction) ? from.closest('main, aside') : null;
  const next = nextOf(others.filter((control) => column?.contains(control))) ?? nextOf(others);
  const { top = Infinity, bottom = 0 } = next ? boxOf(next) : {};
  const reach = innerHeight * SCROLL_STEP;
  const isFar = direction === 'up' ? !next || bottom < -reach : top > innerHeight + reach;
  if (!(isVertical(direction) && isFar && scrollAround(from, direction))) focus(next);
}
