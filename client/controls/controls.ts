import { type Input, NEUTRAL } from '../../shared/core/input.ts';
import { InputLatch } from '../../shared/core/input-latch.ts';
import { autoFire } from '../kit/preferences.ts';
import type { Card } from '../kit/view.ts';

/** Auto-fire presses for this many ticks, and then lets go for as many. */
const TAP_TICKS = 5;

export type Device = 'keys' | 'pad' | 'mouse' | 'touch';

/** Keyboard, gamepad, mouse and touch, merged into one `Input` a tick. */
export class Controls {
  card?: Card;
  /** The view is upside down, so up on the screen is down on the field. */
  flipped = false;
  /** Where the pointer last put the paddle, or 0 once keys have taken over. */
  aim = 0;
  /** Read before each tick: a gamepad has no events. */
  poll?: () => void;
  private readonly held = new Map<Device, Partial<Input>>();
  private readonly latch = new InputLatch();
  private lastUsed?: Device;
  private ticks = 0;

  /** Says all that one device is holding. */
  hold(device: Device, state: Partial<Input>): void {
    this.held.set(device, state);
    if (state.x || state.y || state.fire || state.aim) this.lastUsed = device;
    this.aim = state.x ? 0 : (state.aim ?? this.aim);
    const all = [...this.held.values()];
    const x = all.find((each) => each.x)?.x ?? 0;
    this.latch.set({
      x,
      y: all.find((each) => each.y)?.y ?? 0,
      fire: all.some((each) => each.fire),
      aim: x ? 0 : this.aim,
    });
  }

  release(): void {
    this.held.clear();
    this.latch.release();
    this.aim = 0;
  }

  sample(): Input {
    this.poll?.();
    if (!this.card) return NEUTRAL;
    const input = this.latch.take();
    const { touch, tapsToFire } = this.card;
    const shoots = touch === 'buttons' || touch === 'stick';
    const automatic = shoots && (autoFire.peek() || (touch === 'stick' && this.lastUsed === 'touch'));
    if (automatic) input.fire = !tapsToFire || Math.floor(this.ticks++ / TAP_TICKS) % 2 === 0;
    if (this.flipped) input.y = -input.y || 0;
    return input;
  }
}
