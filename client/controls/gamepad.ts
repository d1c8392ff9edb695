import t from '#text/gamepad';
import { type Pad, padAt } from '../../shared/core/controller.ts';
import type { Input } from '../../shared/core/input.ts';
import { type ListedPad, listGamepads } from './gamepad-list.ts';

export type PadState = Pick<Input, 'x' | 'y' | 'fire'> & { start: boolean };

const DEAD_ZONE = 0.4;
/** Indices in the standard mapping. */
const BUTTON = { face: [0, 1, 2, 3], trigger: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** The axes of unknown pads that have been seen at rest. One that never is, is a pedal or a throttle and no stick. */
const centred = new Set<string>();

/** While several share this device: the seat that each gamepad steers, by index, so that only its own events shake it. */
export const gamepadSeats: { current?: ReadonlyMap<number, number | undefined> } = {};

const isStandard = ({ mapping }: ListedPad): boolean => mapping === 'standard';

function tiltOf(pad: ListedPad, axis: number): number {
  const tilt = pad.axes[axis];
  if (tilt === undefined) return 0;
  const name = `${pad.index} ${pad.id} ${axis}`;
  if (Math.abs(tilt) > DEAD_ZONE) return isStandard(pad) || centred.has(name) ? Math.sign(tilt) : 0;
  if (!isStandard(pad)) centred.add(name);
  return 0;
}

/** What to tell the owner of a pad whose layout the browser does not know. */
export function gamepadNotice(pad: ListedPad): string | undefined {
  if (isStandard(pad)) return undefined;
  return pad.axes.length < 2 ? t.cannotSteer() : t.unknown();
}

/**
 * What a gamepad is holding. Whatever the mapping, the first two axes are a stick and the first four buttons are under
 * the thumb. The other indices could be anything.
 */
export function readGamepad(pad: ListedPad): PadState {
  const pressed = (index: number): boolean =>
    pad.buttons[index]?.pressed === true && (isStandard(pad) || BUTTON.face.includes(index));
  const axis = (index: number, less: number, more: number): number =>
    Number(pressed(more)) - Number(pressed(less)) || tiltOf(pad, index);
  return {
    x: axis(0, BUTTON.left, BUTTON.right),
    y: axis(1, BUTTON.up, BUTTON.down),
    fire: BUTTON.face.some(pressed) || pressed(BUTTON.trigger),
    start: pressed(BUTTON.start),
  };
}

/** What each connected gamepad is holding. */
export const readEachGamepad = (): Map<Pad, PadState> =>
  new Map(listGamepads().map((pad) => [padAt(pad.index), readGamepad(pad)]));
