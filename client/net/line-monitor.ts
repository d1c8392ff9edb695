import { signal } from '@preact/signals';

export const LINE_CHECK_MS = 100;
/** A patch that is this much overdue is a stall that can be felt. */
const STALL_MS = 250;
/** One stall of this length shows the sign. Shorter ones have to come twice. */
const LONG_STALL_MS = 900;
const SLOW_ROUND_TRIP_MS = 350;
/** The sign stays until the line has been good for this long, so that a stall every 10 s does not make it blink. */
const MEMORY_MS = 15_000;

/** Judges a line by its stalls and round trips. Time is counted in checks, so that a busy page does not blame the line. */
export class LineMonitor {
  readonly weak = signal(false);
  private silentMs = 0;
  private stalled = false;
  private sinceFaultMs = Infinity;

  /** Call every `LINE_CHECK_MS`, with whether anything has arrived since, and how often something should. */
  check(heard: boolean, patchEveryMs: number): void {
    this.silentMs = heard ? 0 : this.silentMs + LINE_CHECK_MS;
    this.sinceFaultMs += LINE_CHECK_MS;
    const overdue = this.silentMs - patchEveryMs;
    if (overdue >= LONG_STALL_MS || (overdue >= STALL_MS && !this.stalled)) this.fault();
    this.stalled = overdue >= STALL_MS;
    if (this.sinceFaultMs >= MEMORY_MS) this.weak.value = false;
  }

  roundTrip(ms: number): void {
    if (ms >= SLOW_ROUND_TRIP_MS) this.fault();
  }

  private fault(): void {
    if (this.sinceFaultMs < MEMORY_MS) this.weak.value = true;
    this.sinceFaultMs = 0;
  }
}
