import { TICK_MS } from '../../shared/core/units.ts';

/** With no word from the server for this long, the line has stalled; and for this long, it is dead. */
const STALL_MS = 300;
const SILENCE_MS = 3000;
/** A report that took long to arrive understates the clock, so each may set it back by only this many ticks. */
const MAX_SETBACK = 1;
/** The middle one of this many round trips is believed, so that a stall is not taken for distance. */
const ROUND_TRIPS_KEPT = 7;

/** The server's clock in steps, as it looks from here: as late as the way down makes it. */
export class ServerClock {
  private reported?: number;
  private silentMs = 0;
  private roundTrips: number[] = [];

  constructor(public now: number) {}

  get isStalled(): boolean {
    return this.silentMs >= STALL_MS;
  }

  get isSilent(): boolean {
    return this.silentMs >= SILENCE_MS;
  }

  /** In ticks. An input for a step this far ahead of `now` reaches the server just as that step is due. */
  get roundTrip(): number {
    return this.roundTrips.toSorted((a, b) => a - b)[(this.roundTrips.length - 1) >> 1] ?? 0;
  }

  report(clock: number, roundTrip = 0): void {
    this.reported = clock;
    if (roundTrip > 0) this.roundTrips = [...this.roundTrips, roundTrip].slice(-ROUND_TRIPS_KEPT);
  }

  /** Call for each frame. After a `jump` in time, only a report is believed. */
  advance(elapsedMs: number, jump: boolean): void {
    const { reported } = this;
    this.now += elapsedMs / TICK_MS;
    if (reported !== undefined) {
      // A server that is overloaded loses ticks, and then every report is far behind.
      const setback = MAX_SETBACK + (this.now - reported) / 8;
      this.now = jump ? reported : Math.max(reported, this.now - Math.max(0, setback));
    }
    this.silentMs = reported === undefined ? this.silentMs + elapsedMs : 0;
    this.reported = undefined;
  }
}
