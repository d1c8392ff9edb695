// Gamepads as the keys that work a menu.
import type { ListedPad } from '../../controls/gamepad-list.ts';
import type { Direction } from './geometry.ts';

export const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** By index in the standard mapping. Only the first two mean anything on a pad whose layout is unknown. */
const BUTTONS: Record<number, string> = {
  0: 'Enter',
  1: 'Escape',
  8: 'ContextMenu',
  12: 'ArrowUp',
  13: 'ArrowDown',
  14: 'ArrowLeft',
  15: 'ArrowRight',
};
const FACE_BUTTONS = 2;
const STICK = [
  ['ArrowLeft', 'ArrowRight'],
  ['ArrowUp', 'ArrowDown'],
];
/** Further than in play, as a menu is worse for a step too many than for one too few. */
const DEAD_ZONE = 0.6;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 130;

export interface PadKey {
  pad: number;
  key: string;
  repeat: boolean;
}

function keysHeldOn({ buttons, axes, mapping }: ListedPad): string[] {
  const known = mapping === 'standard' ? buttons : buttons.slice(0, FACE_BUTTONS);
  const held = known.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []);
  const [x = 0, y = 0] = axes;
  // A slanted stick goes one way only.
  const [axis, tilt] = Math.abs(x) > Math.abs(y) ? [0, x] : [1, y];
  return Math.abs(tilt) > DEAD_ZONE ? [...held, STICK[axis][tilt < 0 ? 0 : 1]] : held;
}

/** Turns what pads hold into presses. Arrows repeat, as on a keyboard. */
export class PadKeys {
  /** For each pad, the keys that it holds and when each is next due. */
  private held = new Map<number, Map<string, number>>();

  read(pads: readonly ListedPad[], now: number): PadKey[] {
    const before = this.held;
    const presses: PadKey[] = [];
    this.held = new Map();
    for (const pad of pads) {
      const [was, due] = [before.get(pad.index), new Map<string, number>()];
      for (const key of new Set(keysHeldOn(pad))) {
        // What a pad holds as it appears is the press that woke it, or a pedal that never rests.
        const dueAt = was ? was.get(key) : Infinity;
        const repeat = dueAt !== undefined;
        if (repeat && now < dueAt) due.set(key, dueAt);
        else {
          presses.push({ pad: pad.index, key, repeat });
          due.set(key, ARROWS[key] ? now + (repeat ? REPEAT_EVERY_MS : REPEAT_AFTER_MS) : Infinity);
        }
      }
      this.held.set(pad.index, due);
    }
    return presses;
  }
}
