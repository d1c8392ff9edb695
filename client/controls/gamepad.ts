import t from '#text/gamepad';
import { type Pad, padAt } from '../../shared/core/controller.ts';
import type { Input } from '../../shared/core/input.ts';
import { type Bindings, type Command, commandFor, remapped } from './bindings.ts';
import { type ListedPad, listGamepads } from './gamepad-list.ts';

export type PadState = Pick<Input, 'x' | 'y' | 'fire'> & { start: boolean };

const DEAD_ZONE = 0.4;
/** Whatever the mapping, the first two axes are a stick and the first four buttons are under the thumb. */
const ANY_PAD = {
  up: ['a1-'],
  left: ['a0-'],
  down: ['a1+'],
  right: ['a0+'],
  fire: ['b0', 'b1', 'b2', 'b3'],
  start: [],
};
const STANDARD_PAD = {
  up: ['b12', ...ANY_PAD.up],
  left: ['b14', ...ANY_PAD.left],
  down: ['b13', ...ANY_PAD.down],
  right: ['b15', ...ANY_PAD.right],
  fire: [...ANY_PAD.fire, 'b7'],
  start: ['b9'],
};

/** The axes of unknown pads that have been seen at rest. One that never is, is a pedal or a throttle and no stick. */
const centred = new Set<string>();

/** While several share this device: the seat that each gamepad steers, by index, so that only its own events shake it. */
export const gamepadSeats: { current?: ReadonlyMap<number, number | undefined> } = {};

const isStandard = ({ mapping }: ListedPad): boolean => mapping === 'standard';

function tiltOf(pad: ListedPad, axis: number): number {
  const tilt = pad.axes[axis];
  const name = `${pad.index} ${pad.id} ${axis}`;
  if (Math.abs(tilt) > DEAD_ZONE) return isStandard(pad) || centred.has(name) ? Math.sign(tilt) : 0;
  if (!isStandard(pad)) centred.add(name);
  return 0;
}

/** What to tell the owner of a pad whose layout the browser does not know. */
export function gamepadNotice(pad: ListedPad): string | undefined {
  if (isStandard(pad) || remapped.value[ownerName(pad)]) return undefined;
  return pad.axes.length < 2 ? t.cannotSteer() : t.unknown();
}

/** What a gamepad's bindings are kept under. It is the same in another tab, where its number may not be. */
export const ownerName = ({ id, ordinal = 0 }: ListedPad): string => `${id} ${ordinal}`;

export const buttonsOf = (pad: ListedPad): Bindings =>
  remapped.value[ownerName(pad)] ?? (isStandard(pad) ? STANDARD_PAD : ANY_PAD);

/** The buttons that are pressed, and then the axes that are tilted. */
export const heldOn = (pad: ListedPad): string[] => [
  ...pad.buttons.flatMap(({ pressed }, index) => (pressed ? `b${index}` : [])),
  ...pad.axes.flatMap((_, axis) => [`a${axis}-`, [], `a${axis}+`][tiltOf(pad, axis) + 1]),
];

/** What a gamepad is holding. A button counts before a stick. */
export function readGamepad(pad: ListedPad): PadState {
  const buttons = buttonsOf(pad);
  const held = heldOn(pad).map((input) => commandFor(buttons, input));
  function axis(less: Command, more: Command): number {
    const first = held.find((command) => command === less || command === more);
    return first ? (first === more ? 1 : -1) : 0;
  }
  return {
    x: axis('left', 'right'),
    y: axis('up', 'down'),
    fire: held.includes('fire'),
    start: held.includes('start'),
  };
}

/** What each connected gamepad is holding. */
export const readEachGamepad = (): Map<Pad, PadState> =>
  new Map(listGamepads().map((pad) => [padAt(pad.index), readGamepad(pad)]));
