import type { Input } from '../../shared/core/input.ts';
import { type Command, commandFor, KEY_SETS, type KeySet, keysOf } from './bindings.ts';
import type { Device } from './device.ts';
import { learnKeyName } from './key-names.ts';

const HELD: Partial<Record<Command, Partial<Input>>> = {
  left: { x: -1 },
  right: { x: 1 },
  up: { y: -1 },
  down: { y: 1 },
  fire: { fire: true },
};

/** What a key holds, if it is one of a set's. */
function heldBy(set: KeySet, code: string): Partial<Input> | undefined {
  const command = commandFor(keysOf(set), code);
  return command && HELD[command];
}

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

/** What keys are called by position, where that is not their letter. */
const PUNCTUATION: Record<string, string> = { Comma: ',', Period: '.', Space: ' ' };

/**
 * What is printed on a key, for shortcuts such as P. A layout with no Latin letters, or an IME, types something else, and
 * then it is what a QWERTY keyboard has there.
 */
export const letterOf = ({ key = '', code }: Pick<KeyboardEvent, 'key' | 'code'>): string =>
  (/^[ -~\p{Script=Latin}]$|^Escape$|^Arrow/u.test(key)
    ? key
    : (PUNCTUATION[code] ?? code.replace(/^Key/, ''))
  ).toLowerCase();

export function listenToKeys(device: Device, signal: AbortSignal): void {
  /** In the order pressed, so that the later of Left and Right wins. */
  const down = new Set<string>();
  /** The last thing to be pressed with a pointer, unless Tab has been used since. */
  let clicked: EventTarget | null = null;
  let tabbed = false;
  const update = (): void => {
    for (const set of KEY_SETS) device.hold(set, Object.assign({}, ...[...down].map((code) => heldBy(set, code))));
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
      if (!KEY_SETS.some((set) => heldBy(set, event.code)) || pressesButton) return;
      if (device.takesKeys || (device.triesKeys && /^Key/.test(event.code))) event.preventDefault();
      learnKeyName(event);
      down.add(event.code);
      update();
    },
    // Before the shortcuts, so that a key that steers is not also one of those.
    { signal, capture: true },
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
