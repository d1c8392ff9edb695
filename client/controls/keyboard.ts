import type { Input } from '../../shared/core/input.ts';
import type { Controls } from './controls.ts';

/** By position, so that WASD is ZQSD on an AZERTY keyboard. */
const KEYS: Record<string, Partial<Input>> = {
  ArrowLeft: { x: -1 },
  KeyA: { x: -1 },
  ArrowRight: { x: 1 },
  KeyD: { x: 1 },
  ArrowUp: { y: -1 },
  KeyW: { y: -1 },
  ArrowDown: { y: 1 },
  KeyS: { y: 1 },
  Space: { fire: true },
  Enter: { fire: true },
  NumpadEnter: { fire: true },
};

const within = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Whether a key is text for a box, or one of the browser's own shortcuts. */
export const isTyping = (event: KeyboardEvent): boolean =>
  event.metaKey ||
  event.ctrlKey ||
  event.altKey ||
  within(event, 'input:not([data-keeps-shortcuts], [type="checkbox"], [type="radio"]), textarea, select');

/** Whether a key is meant for the page or the browser, not for the game. */
export const isForPage = (event: KeyboardEvent): boolean => isTyping(event) || within(event, 'dialog');

/** The letter on a key, for shortcuts such as P, also on a layout that has no Latin letters. */
export const letterOf = ({ key = '', code }: KeyboardEvent): string =>
  (/^[\x20-\x7e]$|^Escape$|^Arrow/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();

export function listenToKeys(controls: Controls, signal: AbortSignal): void {
  /** In the order pressed, so that the later of Left and Right wins. */
  const down = new Set<string>();
  const update = (): void => controls.hold('keys', Object.assign({}, ...[...down].map((code) => KEYS[code])));
  const letGo = (): void => {
    down.clear();
    update();
  };

  addEventListener(
    'keydown',
    (event) => {
      // macOS sends no keyup for keys that are let go while Cmd is down.
      if (isForPage(event)) return letGo();
      // Enter still works whatever was reached by Tab. Space only ever fires.
      if (!KEYS[event.code] || (event.key === 'Enter' && within(event, 'button, a'))) return;
      if (controls.takesKeys) event.preventDefault();
      down.add(event.code);
      update();
    },
    { signal },
  );
  addEventListener(
    'keyup',
    (event) => {
      if (!down.delete(event.code)) return;
      if (controls.takesKeys) event.preventDefault();
      update();
    },
    { signal },
  );
  for (const name of ['blur', 'contextmenu', 'pagehide']) addEventListener(name, letGo, { signal });
  addEventListener('focusin', (event) => within(event, 'input, dialog') && letGo(), { signal });
  // A clicked button gives up the focus, so that Enter goes back to firing.
  addEventListener(
    'click',
    ({ detail, target }) => controls.takesKeys && detail > 0 && (target as Element).closest?.('button')?.blur(),
    {
      signal,
    },
  );
}
