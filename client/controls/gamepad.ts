import type { Input } from '../../shared/core/input.ts';

const DEAD_ZONE = 0.4;
/** Indices in the standard mapping. */
const BUTTON = { fire: [0, 1, 2, 3, 7], start: 9, up: 12, down: 13, left: 14, right: 15 };

/** What all gamepads are holding together. One that is unplugged holds nothing. */
export function readGamepads(): Pick<Input, 'x' | 'y' | 'fire'> & { start: boolean } {
  // The list has gaps, and on plain HTTP some browsers have no list.
  const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad): pad is Gamepad => pad?.connected === true);
  const pressed = (index: number): boolean => pads.some((pad) => pad.buttons[index]?.pressed);
  const axis = (index: number, less: number, more: number): number => {
    const stick = pads.map((pad) => pad.axes[index] ?? 0).find((tilt) => Math.abs(tilt) > DEAD_ZONE) ?? 0;
    return Number(pressed(more)) - Number(pressed(less)) || Math.sign(stick);
  };
  return {
    x: axis(0, BUTTON.left, BUTTON.right),
    y: axis(1, BUTTON.up, BUTTON.down),
    fire: BUTTON.fire.some(pressed),
    start: pressed(BUTTON.start),
  };
}
