import type { Source } from '../../shared/core/controller.ts';
import { type Input, NEUTRAL } from '../../shared/core/input.ts';
import { InputLatch } from '../../shared/core/input-latch.ts';
import { directionOnField } from '../kit/orientation.ts';
import type { Card } from '../kit/view.ts';
import { autoFire, thumb } from '../storage/preferences.ts';

/** Auto-fire presses for this many ticks, and then lets go for as many. */
const TAP_TICKS = 5;

export type Action = 'move' | 'fire';
/** What all the players at a device have in common. */
export type Setting = Pick<Controls, 'card' | 'flipped' | 'turned' | 'thumbs'>;

/** One player's keys, gamepads, mouse and touches, merged into one `Input` a tick. */
export class Controls {
  card?: Card;
  /** How the field lies on the screen. Sources hold the screen's directions, and `sample` gives the field's. */
  flipped = false;
  turned = false;
  /** The touch pad is on screen. */
  thumbs = false;
  /** Where the pointer last put the paddle, or 0 once keys have taken over. */
  aim = 0;
  /** Read before each tick: a gamepad has no events. */
  poll?: () => void;
  /** Called for each tick in which the player does this themselves. */
  onAction?: (action: Action) => void;
  private readonly held = new Map<Source, Partial<Input>>();
  private readonly latch = new InputLatch();
  private sampledAim = 0;
  private ticks = 0;

  get firesByItself(): boolean {
    const scheme = this.card?.touch;
    if (scheme === 'stick') return this.thumbs || autoFire.peek();
    return scheme === 'buttons' && (autoFire.peek() || (this.thumbs && thumb.peek() !== 'both'));
  }

  /** Says all that one source is holding. */
  hold(source: Source, state: Partial<Input>): void {
    const before = this.held.get(source);
    // Whichever changed direction last goes last, and wins.
    if (before?.x !== state.x || before?.y !== state.y) this.held.delete(source);
    this.held.set(source, state);
    this.aim = state.x ? 0 : (state.aim ?? this.aim);
    this.latch.set(this.merged());
  }

  /** The source is no longer this player's. */
  drop(source: Source): void {
    this.held.delete(source);
    this.aim = 0;
    this.forgetTaps();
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

  /** What the player themselves is doing, with any tap since the last call. */
  take(): Input {
    return this.latch.take();
  }

  sample(): Input {
    this.poll?.();
    if (!this.card) return NEUTRAL;
    const input = this.take();
    if (input.x || input.y || input.aim !== this.sampledAim) this.onAction?.('move');
    if (input.fire) this.onAction?.('fire');
    this.sampledAim = input.aim;
    if (this.firesByItself) input.fire = !this.card.tapsToFire || Math.floor(this.ticks++ / TAP_TICKS) % 2 === 0;
    return Object.assign(input, directionOnField(input, this));
  }

  private merged(): Input {
    const all = [...this.held.values()];
    const x = all.findLast((each) => each.x)?.x ?? 0;
    return { x, y: all.findLast((each) => each.y)?.y ?? 0, fire: all.some((each) => each.fire), aim: x ? 0 : this.aim };
  }
}
