import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import t from '#text/settings';
import {
  type Bindings,
  COMMANDS,
  type Command,
  KEY_SETS,
  keysOf,
  rebind,
  remapped,
  rereadBindings,
  resetBindings,
} from '../../controls/bindings.ts';
import { buttonsOf, heldOn, ownerName } from '../../controls/gamepad.ts';
import { type ListedPad, listGamepads } from '../../controls/gamepad-list.ts';
import { keyName, learnKeyName } from '../../controls/key-names.ts';
import { letterOf } from '../../controls/keyboard.ts';
import { Button } from '../Button.tsx';
import { Done } from '../Dialog.tsx';
import { useInterval, useListeners } from '../listeners.ts';
import { useReservedPads } from '../navigation/reserved-pads.ts';
import s from './Remap.module.css';

const POLL_MS = 30;
/** The browser's, the system's and the menus' own. `b8` opens the menu. */
const RESERVED = /^(Tab|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta|OS)(Left|Right)|b8)$/;
/** The letters that mute and fill the screen, unless a player has them. P, which pauses, is never given up. */
const SHORTCUTS = ['m', 'f'];
/** By index in the standard mapping, as an Xbox pad has them printed. */
const BUTTON_NAMES = 'A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →'.split(' '); // not translated

function padInputName(input: string, { mapping }: ListedPad): string {
  const index = Number.parseInt(input.slice(1), 10);
  if (input.startsWith('b')) return (mapping === 'standard' && BUTTON_NAMES[index]) || t.button({ number: index + 1 });
  return t.stick({ number: (index >> 1) + 1, way: (index % 2 ? '↑↓' : '←→')[Number(input.endsWith('+'))] });
}

/** A set of keys, or a gamepad. */
interface Controller {
  owner: string;
  title: string;
  rivals: Record<string, Bindings>;
  pad?: ListedPad;
}

/** Gives `take` the first input that is pressed anew. It waits for its release, so that the menus never hear it. */
function listenToPad({ index }: ListedPad, take: (input: string) => void, signal: AbortSignal): void {
  const read = (): string[] => listGamepads().flatMap((pad) => (pad.index === index ? heldOn(pad) : []));
  let before = read();
  let pressed: string | undefined;
  const timer = setInterval(() => {
    const held = read();
    pressed ??= held.find((input) => !before.includes(input));
    before = held;
    if (pressed && !held.includes(pressed)) take(pressed);
  }, POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

function Commands({ owner, title, rivals, pad }: Controller): JSX.Element {
  const [awaited, setAwaited] = useState<Command>();
  const [note, setNote] = useState('');
  const nameOf = (input: string): string => (pad ? padInputName(input, pad) : keyName(input));
  // A line breaks between a gamepad's inputs, and not inside one's name.
  const namesOf = (inputs: string[] = []): string =>
    pad ? inputs.map((input) => nameOf(input).replaceAll(' ', '\u00a0')).join(', ') : nameOf(inputs[0]);
  useReservedPads((index) => awaited !== undefined && index === pad?.index);
  useListeners(
    (signal) => {
      if (!awaited) return;
      const take = (input: string, letter = ''): void => {
        const reserved = RESERVED.test(input) || letter === 'p';
        const swapped = !reserved && rebind(rivals, owner, awaited, input);
        const key = nameOf(input);
        if (reserved) setNote(t.reserved({ key }));
        else if (swapped) setNote(t.swapped({ command: t.commands[swapped]() }));
        else setNote(SHORTCUTS.includes(letter) ? t.wasShortcut({ key }) : '');
        setAwaited(undefined);
      };
      const onKey = (event: KeyboardEvent): void => {
        event.preventDefault();
        event.stopImmediatePropagation();
        // A gamepad's keys have no `code`.
        if (event.key === 'Escape') setAwaited(undefined);
        else if (!pad && event.code && !event.repeat) {
          learnKeyName(event);
          take(event.code, letterOf(event));
        }
      };
      addEventListener('keydown', onKey, { signal, capture: true });
      addEventListener('pointerdown', () => setAwaited(undefined), { signal });
      if (pad) listenToPad(pad, take, signal);
    },
    [awaited],
  );
  return (
    <fieldset class={s.commands}>
      <legend>{title}</legend>
      {COMMANDS.filter((command) => rivals[owner][command]).map((command) => (
        <Button key={command} kind={command === awaited ? 'primary' : undefined} onClick={() => setAwaited(command)}>
          <small>{t.commands[command]()}</small>
          <b translate={false}>{command === awaited ? '…' : namesOf(rivals[owner][command])}</b>
        </Button>
      ))}
      <p role="status">{awaited ? t.press({ gamepad: pad !== undefined }) : note}</p>
    </fieldset>
  );
}

function useGamepads(): ListedPad[] {
  const [pads, setPads] = useState(listGamepads);
  const names = String(pads.map(ownerName));
  useInterval(() => String(listGamepads().map(ownerName)) !== names && setPads(listGamepads()), POLL_MS);
  return pads;
}

/** Each command of each set of keys and each gamepad, as a button that listens for its new input. */
export function Remap(): JSX.Element {
  useLayoutEffect(rereadBindings, []);
  const keyboard = Object.fromEntries(KEY_SETS.map((set) => [set, keysOf(set)]));
  const controllers: Controller[] = [
    ...KEY_SETS.map((owner, index) => ({ owner, title: t.keys({ number: index + 1 }), rivals: keyboard })),
    ...useGamepads().map((pad) => {
      const owner = ownerName(pad);
      return { owner, title: t.gamepad({ number: pad.index + 1 }), rivals: { [owner]: buttonsOf(pad) }, pad };
    }),
  ];
  const owners = controllers.map(({ owner }) => owner);
  return (
    <>
      {controllers.map((controller) => (
        <Commands key={controller.owner} {...controller} />
      ))}
      <Done>
        <Button disabled={!owners.some((owner) => remapped.value[owner])} onClick={() => resetBindings(owners)}>
          {t.reset()}
        </Button>
      </Done>
    </>
  );
}
