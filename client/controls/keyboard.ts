import type { Input } from '../../shared/core/input.ts';
import type { Device } from './device.ts';

const [LEFT, RIGHT, UP, DOWN, FIRE] = [{ x: -1 }, { x: 1 }, { y: -1 }, { y: 1 }, { fire: true }];

/** By position, so that WASD is ZQSD on an AZERTY keyboard. */
const HALVES: Record<'wasd' | 'arrows', Record<string, Partial<Input>>> = {
  wasd: { KeyA: LEFT, KeyD: RIGHT, KeyW: UP, KeyS: DOWN, Space: FIRE },
  arrows: { ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN, Enter: FIRE, NumpadEnter: FIRE },
};
const HALF_NAMES = ['wasd', 'arrows'] as const;

/** The half of the keyboard that a key is in, if it is one of the game's. */
const halfOf = ({ code }: KeyboardEvent): keyof typeof HALVES | undefined =>
  HALF_NAMES.find((half) => HALVES[half][code]);

const within = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Whether a key is text for a box, or one of the browser's own shortcuts. */
export const isTyping = (event: KeyboardEvent): boolean =>
  event.metaKey ||
  event.ctrlKey ||
  event.altKey ||
  within(
    event,
    ':is(input, select):not([data-keeps-shortcuts], [type="checkbox"], [type="radio"], [type="file"]), textarea',
  );

/** Whether a key is meant for the page or the browser, not for the game. */
export const isForPage = (event: KeyboardEvent): boolean => isTyping(event) || within(event, 'dialog');

/** The letter on a key, for shortcuts such as P, also on a layout that has no Latin letters. */
export const letterOf = ({ key = '', code }: KeyboardEvent): string =>
  (/^[\x20-\x7e]$|^Escape$|^Arrow/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();

export function listenToKeys(device: Device, signal: AbortSignal): void {
  /** In the order pressed, so that the later of Left and Right wins. */
  const down = new Set<string>();
  /** The last thing to be pressed with a pointer, unless Tab has been used since. */
  let clicked: EventTarget | null = null;
  let tabbed = false;
  const update = (): void => {
    for (const half of HALF_NAMES) device.hold(half, Object.assign({}, ...[...down].map((code) => HALVES[half][code])));
  };
  const letGo = (): void => {
    down.clear();
    update();
  };

  addEventListener(
    'keydown',
    (event) => {
      if (event.key === 'Tab') [clicked, tabbed] = [null, true];
      // macOS sends no keyup for keys that are let go while Cmd is down.
      if (isForPage(event)) return letGo();
      // Enter still works whatever was reached by Tab. Space only ever fires.
      const pressesButton = event.key === 'Enter' && within(event, 'button, a') && (tabbed || !device.triesKeys);
      if (!halfOf(event) || pressesButton) return;
      if (device.takesKeys) event.preventDefault();
      down.add(event.code);
      update();
    },
    { signal },
  );
  addEventListener(
    'keyup',
    (event) => {
      if (!down.delete(event.code)) return;
      if (device.takesKeys) event.preventDefault();
      update();
    },
    { signal },
  );
  for (const name of ['blur', 'contextmenu', 'pagehide']) addEventListener(name, letGo, { signal });
  addEventListener('focusin', (event) => within(event, 'input, dialog') && letGo(), { signal });
  addEventListener('pointerdown', ({ target }) => ([clicked, tabbed] = [target, false]), { signal });
  // A list that was chosen from with a pointer would otherwise keep every key, and change again at an arrow.
  addEventListener(
    'change',
    ({ target }) => target === clicked && target instanceof HTMLSelectElement && target.blur(),
    { signal },
  );
  // A clicked button gives up the focus, so that Enter goes back to firing.
  addEventListener(
    'click',
    ({ detail, target }) => device.takesKeys && detail > 0 && (target as Element).closest?.('button')?.blur(),
    {
      signal,
    },
  );
}
