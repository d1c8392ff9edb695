// What to call the keys in help and hints.
import t from '#text/field';
import type { Card } from '../kit/view.ts';
import { preference } from '../storage/preferences.ts';
import { type Bindings, type Command, keysOf, remapped } from './bindings.ts';

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowUp: '↑', ArrowDown: '↓', ArrowRight: '→' };

/** By `code`. A page learns what is printed on a key only when it is pressed. */
const printed = preference<Record<string, string>>('keyNames', {});

/** Keyboards for other scripts have the Latin letters too. */
export function learnKeyName({ code, key, shiftKey }: KeyboardEvent): void {
  const name = key.toUpperCase();
  const isPrinted = /^[!-~\p{Script=Latin}]$/u.test(name) && !shiftKey && !/^Numpad/.test(code);
  if (isPrinted && name !== keyName(code)) printed.value = { ...printed.value, [code]: name };
}

export function keyName(code: string): string {
  if (code === 'Space') return t.space();
  return printed.value[code] ?? ARROWS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

export const directionsOf = (scheme: Card['touch']): ('left' | 'up' | 'down' | 'right')[] =>
  scheme === 'swipe' || scheme === 'stick' ? ['left', 'up', 'down', 'right'] : ['left', 'right'];

/** Someone alone has both sets of keys, and is shown one that they have changed. */
function shownKeys(): Bindings {
  const { wasd, arrows } = remapped.value;
  return wasd ?? arrows ?? { ...keysOf('arrows'), fire: keysOf('wasd').fire };
}

export const keyNames = (commands: readonly Command[], keys = shownKeys()): string[] =>
  commands.map((command) => keyName(keys[command]?.[0] ?? ''));

/** Kept left to right, or Arabic would show ← and → in each other's place. */
export const inOrder = (names: string[]): string => `\u2066${names.join(' ')}\u2069`;

/** How to play a game with the keys as they are mapped. */
export const keysHelp = ({ touch, text }: Card): string =>
  text.help.keys({ move: inOrder(keyNames(directionsOf(touch))), fire: keyNames(['fire'])[0] });
