// Spatial navigation: every page and dialog works by the arrow keys or a gamepad, except while those steer a game.
import { signal } from '@preact/signals';
import { listGamepads } from '../../controls/gamepad-list.ts';
import { focusDefault, focusedControl, topDialog } from './focus.ts';
import { pressMenuKey } from './menu-keys.ts';
import { ARROWS, type PadKey, PadKeys } from './pad-keys.ts';
import { isReserved } from './reserved-pads.ts';

const POLL_MS = 25;
/** With no gamepad, only the focus needs looking after. */
const IDLE_POLL_MS = 200;
/** After play, menus wait until the presses have stopped for a moment, so that a thumb still firing chooses nothing. */
const QUIET_MS = 600;
const MAX_WAIT_MS = 3000;

/** The index of the gamepad whose press is being carried out, for a click handler to read. */
export let pressingPad: number | undefined;
let steeredAt = -Infinity;
let quietAt = 0;

/** Whether the focus was last moved by arrows or a gamepad, and not by a pointer. */
export const navigating = signal(false);

const isSteering = (): boolean => !topDialog() && document.querySelector('[data-steering="true"]') !== null;

/** Whether presses still belong to play. `pressed` says that one has just come. */
function belongsToPlay(pressed: boolean): boolean {
  const now = performance.now();
  if (topDialog()) return false;
  const steering = isSteering();
  if (steering) steeredAt = now;
  if (steering || (pressed && now < quietAt)) quietAt = Math.min(now + QUIET_MS, steeredAt + MAX_WAIT_MS);
  return now < quietAt;
}

function onKey(event: KeyboardEvent): void {
  const { key, metaKey, ctrlKey, altKey, shiftKey, isComposing } = event;
  if (metaKey || ctrlKey || altKey || shiftKey || isComposing || belongsToPlay(true)) return;
  if (event.defaultPrevented || !pressMenuKey(event)) return;
  event.preventDefault();
  if (ARROWS[key] || !event.isTrusted) navigating.value = true;
}

/** Pages hear a gamepad as keys. These have no `code`, which is what steers a game. */
function sendKey({ pad, key, repeat }: PadKey): void {
  const opensMenu = key === 'ContextMenu';
  navigating.value = true;
  if (!opensMenu && (isReserved(pad, key) || belongsToPlay(true))) return;
  const init = { key: opensMenu ? 'Escape' : key, repeat, bubbles: true, cancelable: true };
  // Shortcuts keep out of text boxes and sliders, which B has to be able to leave.
  const target = init.key === 'Escape' ? document.body : (document.activeElement ?? document.body);
  pressingPad = pad;
  target.dispatchEvent(new KeyboardEvent('keydown', init));
  pressingPad = undefined;
}

export function startNavigation(): void {
  // Added as each key sets out, so that it runs after any page's own listener, which can then keep the key.
  const listenLast = (): void => {
    removeEventListener('keydown', onKey);
    addEventListener('keydown', onKey);
  };
  addEventListener('keydown', listenLast, true);
  addEventListener('pointerdown', () => (navigating.value = false), true);
  navigating.subscribe((on) => document.documentElement.toggleAttribute('data-navigating', on));

  const padKeys = new PadKeys();
  function poll(): void {
    const pads = listGamepads();
    setTimeout(poll, pads.length > 0 ? POLL_MS : IDLE_POLL_MS);
    const presses = padKeys.read(pads, performance.now());
    if (document.hidden) return;
    // The control that had the focus has gone with its page or its match.
    if (!belongsToPlay(false) && navigating.peek() && !focusedControl()) focusDefault();
    for (const press of presses) sendKey(press);
  }
  poll();
}
