import { NEUTRAL, pack, unpack } from '../../shared/core/input.ts';
import { InputLatch } from '../../shared/core/input-latch.ts';
import { seconds } from '../../shared/core/units.ts';
import { type InputFrame, packedAt } from '../../shared/protocol/inputs.ts';

/** One connection's inputs, oldest first. Taking one acknowledges it to the client. */
export interface InputQueue {
  readonly size: number;
  next(): InputFrame | undefined;
  clear(): void;
}

/** With nothing to take, the last input holds for this long, and then the player lets go. */
export const REPEAT_TICKS = seconds(0.2);
/** A browser stops sending when it has this many inputs unanswered, so no more than this can come late. */
const MAX_LATE = seconds(1.25);
/** For how long late inputs are still expected once others arrive, and how often the queue's depth is judged. */
const WINDOW = seconds(0.5);
/** Spare inputs that absorb jitter. Beyond `MAX_SPARE` they are only lag. */
const WANTED_SPARE = 2;
const MAX_SPARE = 4;
/** A backlog that no jitter explains, and that need not wait for the window's end. */
const BACKLOG = seconds(0.35);

/**
 * Takes exactly one input a tick for each of a connection's players, so that sending faster gains nothing, and keeps
 * each on the tick where they saw it. If an input is late, the last one is repeated, and the late one is dropped when
 * it arrives. The latch keeps any press or turn in what is dropped.
 */
export class InputBuffer {
  /** The fewest spare inputs during the last window. */
  slack = 1;
  private readonly latches: InputLatch[];
  private started = false;
  private missed = 0;
  private late = 0;
  private lateAge = 0;
  private fewest = Infinity;
  private windowAge = 0;

  /** It reads the first `slots` of each frame. */
  constructor(slots = 1) {
    this.latches = Array.from({ length: slots }, () => new InputLatch());
  }

  /** Whether the inputs have stopped for longer than the last one is repeated. */
  get stalled(): boolean {
    return this.started && this.missed >= REPEAT_TICKS;
  }

  /** This tick's inputs by slot, packed. */
  take(queue: InputQueue): number[] {
    if (queue.size === 0) this.starve();
    else {
      const dropped = Math.min(this.late, queue.size - 1);
      this.read(queue, dropped + 1);
      this.late -= dropped;
      this.missed = 0;
      this.started = true;
    }
    this.lateAge = this.late > 0 ? this.lateAge + 1 : 0;
    if (this.lateAge > WINDOW && this.missed === 0) this.late = 0;
    this.trim(queue);
    return this.latches.map((latch) => pack(latch.take()));
  }

  /**
   * The same for a pad. It has shown its player nothing, so no input belongs to a certain tick, and none is kept waiting.
   * The latch still gives each press and turn a tick of its own.
   */
  takeNewest(queue: InputQueue): number[] {
    if (queue.size === 0) this.starve();
    else {
      this.read(queue, queue.size);
      this.missed = 0;
      this.started = true;
    }
    this.late = 0;
    return this.latches.map((latch) => pack(latch.take()));
  }

  private starve(): void {
    if (this.started) this.late = Math.min(this.late + 1, MAX_LATE);
    if (++this.missed === REPEAT_TICKS) for (const latch of this.latches) latch.set(NEUTRAL);
  }

  private trim(queue: InputQueue): void {
    if (queue.size > BACKLOG) this.read(queue, queue.size - WANTED_SPARE);
    this.fewest = Math.min(this.fewest, queue.size);
    if (++this.windowAge < WINDOW) return;
    const excess = this.fewest > MAX_SPARE ? this.fewest - WANTED_SPARE : 0;
    this.read(queue, excess);
    this.slack = this.fewest - excess;
    this.fewest = Infinity;
    this.windowAge = 0;
  }

  private read(queue: InputQueue, count: number): void {
    for (let index = 0; index < count; index++) {
      const frame = queue.next() ?? NEUTRAL;
      for (const [slot, latch] of this.latches.entries()) latch.set(slot === 0 ? frame : unpack(packedAt(frame, slot)));
    }
  }
}
