import { type Input, NEUTRAL } from './input.ts';

/** More than a hand manages in a slow frame, and too few to build up lag. */
const MAX_CARRIED = 4;

/**
 * Turns any number of input changes into one input a tick, without losing a press or a turn: those that did not get
 * a tick of their own are carried forward.
 */
export class InputLatch {
  private held: Input = { ...NEUTRAL };
  private presses = 0;
  private turns: Pick<Input, 'x' | 'y'>[] = [];
  private fired = false;

  set({ x, y, fire, aim }: Readonly<Input>): void {
    const turned = (x !== 0 && x !== this.held.x) || (y !== 0 && y !== this.held.y);
    if (turned && this.turns.length < MAX_CARRIED) this.turns.push({ x, y });
    if (fire && !this.held.fire && this.presses < MAX_CARRIED) this.presses++;
    this.held = { x, y, fire, aim };
  }

  take(): Input {
    const { x, y } = this.turns.shift() ?? this.held;
    // A press counts only after a tick with the button up.
    this.fired = this.presses > 0 ? !this.fired : this.held.fire;
    if (this.fired && this.presses > 0) this.presses--;
    return { x, y, fire: this.fired, aim: this.held.aim };
  }

  /** Lets go of everything, and forgets what was carried. */
  release(): void {
    this.held = { ...NEUTRAL };
    this.presses = 0;
    this.turns = [];
  }
}
