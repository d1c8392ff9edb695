import { BUTTON_STATES, LATE, withoutLate } from '../../shared/core/input.ts';
import { InputRing } from '../../shared/core/input-ring.ts';
import { seconds } from '../../shared/core/units.ts';
import { LATE_AFTER } from '../../shared/protocol/pacing.ts';

/** With no word from a player, their last input holds for this long, and then they let go. */
const HOLD_TICKS = seconds(0.2);
/** More presses and releases than a hand manages in a stall, and too few for a flood of them to build up lag. */
const MAX_CARRIED = 8;

const sameButtons = (a: number, b: number): boolean => a % BUTTON_STATES === b % BUTTON_STATES;

/** Which inputs are logged as late: those that were, or only those that had to be guessed. */
export type Marks = 'late' | 'missing' | 'none';

/** One player's inputs, by step. Once a step has an input, that is final. */
export class Lane {
  readonly inputs = new InputRing();
  /**
   * Where they come from: `batches` name their steps, `frames` do not, and with `none` the server makes them up. `state`
   * is frames from someone who sees only a crowd's confirmed world, so they take its next step and not the clock's.
   */
  source: 'batches' | 'frames' | 'state' | 'none' = 'none';
  /** Whether the world waits for them. */
  awaited = false;
  /** The first step that has no input. */
  end: number;
  /** The step up to which the player has been heard from. */
  heard: number;
  /** The clock when a batch of theirs was last on time. */
  onTimeAt = 0;
  /** How many ticks the player's view of the clock was behind when their last batch came. */
  roundTrip = 0;
  /** From this step on, every input is just as the player's batches named it. */
  asNamedFrom: number;
  private newest = 0;
  /** Presses and releases that missed their own steps, and take the next ones. */
  private readonly carried: number[] = [];

  constructor(
    step: number,
    private readonly marks: Marks,
    /** How many ticks after its step a change of input may arrive. */
    private readonly changeLateAfter: number,
  ) {
    this.end = this.heard = this.asNamedFrom = step;
  }

  /** Whether the player has been silent for longer than their last input holds. */
  isSilent(step: number): boolean {
    return this.source !== 'none' && step >= this.heard + HOLD_TICKS;
  }

  isLate(step: number, clock: number, isChange = false): boolean {
    const limit = isChange ? this.changeLateAfter : LATE_AFTER;
    return this.marks !== 'none' && this.source === 'batches' && clock - step > limit;
  }

  /** Whether this step already has another input. */
  contradicts(step: number, input: number): boolean {
    return withoutLate(this.inputs.at(step) ?? input) !== input;
  }

  /** Takes the input that the player names for a step. With `carry`, a press is kept even if that step has gone. */
  name(step: number, input: number, clock: number, carry: boolean): void {
    const late = this.marks === 'late' && this.isLate(step, clock, input !== this.newest);
    if (step >= this.end) this.put(step, this.carried.shift() ?? input, late, input);
    else if (carry && step >= this.heard && !sameButtons(input, this.newest)) this.carry(input);
    if (step < this.heard) return;
    this.newest = input;
    this.heard = step + 1;
  }

  /** Takes an input that names no step. Each press and release gets a step of its own, from the clock on. */
  stamp(input: number, clock: number): void {
    this.fill(clock, clock);
    const room = sameButtons(input, this.newest) ? 1 : MAX_CARRIED;
    if (input !== this.newest && this.end < clock + room) this.put(this.end, input, false);
    this.newest = input;
    this.heard = this.end;
  }

  /** Gives every step before `to` an input: `standIn` if given, and otherwise a guess. */
  fill(to: number, clock: number, standIn?: number): void {
    while (this.end < to) {
      const guess = standIn ?? this.carried.shift() ?? (this.isSilent(this.end) ? 0 : this.newest);
      const late = this.marks === 'missing' ? standIn === undefined && this.isMissing : this.isLate(this.heard, clock);
      this.put(this.end, guess, late);
    }
  }

  /** The player has gone, or a bot has taken over. */
  release(): void {
    this.source = 'none';
    this.awaited = false;
    this.newest = 0;
  }

  /** Whether the next step lacks an input. A frame holds until the next, and only a pad must keep sending them. */
  private get isMissing(): boolean {
    return this.source === 'frames' ? this.isSilent(this.end) : this.source !== 'state';
  }

  private carry(input: number): void {
    if (this.carried.length < MAX_CARRIED) this.carried.push(input);
  }

  private put(step: number, input: number, late: boolean, named?: number): void {
    if (this.inputs.at(step) === undefined) this.inputs.set(step, late ? input + LATE : input);
    if (this.inputs.at(step) !== named) this.asNamedFrom = Math.max(this.asNamedFrom, step + 1);
    while (this.inputs.at(this.end) !== undefined) this.end++;
  }
}
