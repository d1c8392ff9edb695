import { type Input, NEUTRAL } from '../../shared/core/input.ts';
import { InputLatch } from '../../shared/core/input-latch.ts';
import { autoFire } from '../kit/preferences.ts';
import type { Card } from '../kit/view.ts';

/** Auto-fire presses for this many ticks, and then lets go for as many. */
const TAP_TICKS = 5;

export type Device = 'keys' | 'pad' | 'mouse' | 'touch';
export type Action = 'move' | 'fire';

/** Keyboard, gamepad, mouse and touch, merged into one `Input` a tick. */
export class Controls {
  card?: Card;
  /** The view is upside down, so up on the screen is down on the field. */
  flipped = false;
  /** The touch pad is on screen. */
  thumbs = false;
  /** The game's keys do nothing else, such as scroll the page. They are followed either way. */
  takesKeys = false;
  /** Where the pointer last put the paddle, or 0 once keys have taken over. */
  aim = 0;
  /** Read before each tick: a gamepad has no events. */
  poll?: () => void;
  /** Called for each tick in which the player does this themselves. */
  onAction?: (action: Action) => void;
  private readonly held = new Map<Device, Partial<Input>>();
  private readonly latch = new InputLatch();
  private sampledAim = 0;
  private ticks = 0;

  get firesByItself(): boolean {
    const scheme = this.card?.touch;
    return scheme === 'stick' ? this.thumbs || autoFire.peek() : scheme === 'buttons' && autoFire.peek();
  }

  /** Says all that one device is holding. */
  hold(device: Device, state: Partial<Input>): void {
    this.held.set(device, state);
    this.aim = state.x ? 0 : (state.aim ?? this.aim);
    this.latch.set(this.merged());
  }

  /** Call as play begins or resumes. What is held still counts, but not what was tapped while nothing moved. */
  forgetTaps(): void {
    this.latch.release();
    this.latch.set(this.merged());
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
    if (input.x || input.y || input.aim !== this.sampledAim) this.onAction?.('move');
    if (input.fire) this.onAction?.('fire');
    this.sampledAim = input.aim;
    if (this.firesByItself) input.fire = !this.card.tapsToFire || Math.floor(this.ticks++ / TAP_TICKS) % 2 === 0;
    if (this.flipped) input.y = -input.y || 0;
    return input;
  }

  private merged(): Input {
    const all = [...this.held.values()];
    const x = all.find((each) => each.x)?.x ?? 0;
    return { x, y: all.find((each) => each.y)?.y ?? 0, fire: all.some((each) => each.fire), aim: x ? 0 : this.aim };
  }
}
