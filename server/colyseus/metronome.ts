import { channel } from 'node:diagnostics_channel';
import { TICK_MS } from '../../shared/core/units.ts';

/** After a longer stall than this many ticks, the rest are dropped instead of played at speed. */
const MOST_CAUGHT_UP = 5;

/** Gets the number of rooms on each beat, for benchmarks and tracing. */
const beats = channel('twoup:beat');

/** Rooms that tick together. More would hold up the sockets for too long at a time. */
const MOST_IN_A_GROUP = 64;

/**
 * The 60 Hz clock of a process's rooms. With a timer each, as `setFixedTimestep` gives, a tick mostly runs on cold
 * caches and comes up to a tick late; in groups the same work takes a third less CPU.
 */
export class Metronome {
  private readonly groups: Group[] = [];

  constructor(private readonly onLateness: (seconds: number) => void) {}

  /** Calls `tick` on every beat, until the function that this returns is called. */
  add(tick: () => void): () => void {
    const roomy = this.groups.find(({ rooms }) => rooms.size < MOST_IN_A_GROUP);
    const group = roomy ?? new Group(this.onLateness, this.groups.length);
    if (!roomy) this.groups.push(group);
    group.add(tick);
    return () => group.rooms.delete(tick);
  }
}

/** Steps of this share of a tick spread any number of groups about evenly over it. */
const GOLDEN_RATIO = 0.618;

class Group {
  readonly rooms = new Set<() => void>();
  private dueAt = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly onLateness: (seconds: number) => void,
    private readonly number: number,
  ) {}

  add(tick: () => void): void {
    this.rooms.add(tick);
    if (this.timer) return;
    this.dueAt = (Math.ceil(performance.now() / TICK_MS) + ((this.number * GOLDEN_RATIO) % 1)) * TICK_MS;
    this.wait();
  }

  private wait(): void {
    const ms = Math.max(1, Math.ceil(this.dueAt - performance.now()));
    this.timer = this.rooms.size > 0 ? setTimeout(() => this.beat(), ms) : undefined;
  }

  private beat(): void {
    const now = performance.now();
    this.onLateness(Math.max(0, now - this.dueAt) / 1000);
    this.dueAt += Math.max(0, Math.floor((now - this.dueAt) / TICK_MS) + 1 - MOST_CAUGHT_UP) * TICK_MS;
    do {
      for (const tick of this.rooms) tick();
      beats.publish(this.rooms.size);
      this.dueAt += TICK_MS;
    } while (this.dueAt <= now);
    this.wait();
  }
}
