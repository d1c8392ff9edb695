// Which keys and gamepad buttons do what. Each player has a set of keys or a gamepad, and so bindings of their own.
import { preference } from '../storage/preferences.ts';
import { browserStore } from '../storage/store.ts';

export const COMMANDS = ['up', 'left', 'down', 'right', 'fire', 'start'] as const;
export type Command = (typeof COMMANDS)[number];

/** For each command, the `code`s of its keys, or a gamepad's inputs: `b3` is a button, and `a0-` one way of an axis. */
export type Bindings = Partial<Record<Command, string[]>>;

export const KEY_SETS = ['wasd', 'arrows'] as const;
export type KeySet = (typeof KEY_SETS)[number];

/** By position, so that WASD is ZQSD on an AZERTY keyboard. */
const USUAL_KEYS: Record<KeySet, Bindings> = {
  wasd: { up: ['KeyW'], left: ['KeyA'], down: ['KeyS'], right: ['KeyD'], fire: ['Space'] },
  arrows: {
    up: ['ArrowUp'],
    left: ['ArrowLeft'],
    down: ['ArrowDown'],
    right: ['ArrowRight'],
    fire: ['Enter', 'NumpadEnter'],
  },
};

/** What players have changed, by key set or gamepad. */
export const remapped = preference<Record<string, Bindings | undefined>>('bindings', {});

/** Settings are open, where a gamepad's Start may be pressed in order to remap it. */
export const inSettings = { current: false };

/** Call before changing any, or that would undo what another tab has changed. */
export function rereadBindings(): void {
  remapped.value = browserStore.read('bindings', remapped.value);
}

export const keysOf = (set: KeySet): Bindings => remapped.value[set] ?? USUAL_KEYS[set];

export const commandFor = (bindings: Bindings, input: string): Command | undefined =>
  COMMANDS.find((command) => bindings[command]?.includes(input));

/**
 * Makes `input` the one for a command of `owner`'s. `rivals` are all the bindings that share its keyboard or gamepad.
 * A command that loses its only input gets the one that was replaced, so none is ever left without, and it is returned.
 */
export function rebind(
  rivals: Record<string, Bindings>,
  owner: string,
  command: Command,
  input: string,
): Command | undefined {
  const replaced = rivals[owner][command];
  const changed = { [owner]: { ...rivals[owner] } };
  let swapped: Command | undefined;
  for (const [name, bindings] of Object.entries(rivals)) {
    const loser = commandFor(bindings, input);
    if (!loser || (name === owner && loser === command)) continue;
    const rest = bindings[loser]?.filter((each) => each !== input) ?? [];
    if (rest.length === 0) swapped = loser;
    changed[name] = { ...bindings, [loser]: swapped ? replaced : rest };
  }
  changed[owner][command] = [input];
  remapped.value = { ...remapped.value, ...changed };
  return swapped;
}

export function resetBindings(owners: string[]): void {
  remapped.value = Object.fromEntries(Object.entries(remapped.value).filter(([name]) => !owners.includes(name)));
}
