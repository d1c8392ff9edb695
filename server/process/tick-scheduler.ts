import { channel } from 'node:diagnostics_channel';
import { TICK_MS, TICKS_PER_PATCH } from '../../shared/core/units.ts';

const BEAT_MS = TICKS_PER_PATCH * TICK_MS;
/** After a longer stall than this many beats, the rest are dropped instead of played at speed. */
const MAX_CAUGHT_UP = 3;
/** Rooms that share a beat, and so one waking of the process. */
const MAX_IN_A_GROUP = 16;
/** When it is behind, the sockets get a turn this often. Much oftener, and reading them would starve the rooms. */
const MAX_RUN_MS = 7;
/** Steps of this share of a beat spread any number of groups about evenly over it. */
const GOLDEN_RATIO = 0.618;

/** Gets the number of ticks that each group has run, for benchmarks and tracing. */
const beats = channel('twoup:beat');

/** Is given a count of beats that its group shares, so that those rooms can do the same work at the same time. */
type Play = (beat: number) => void;

interface Group {
  rooms: Set<Play>;
  beats: number;
  /** Infinity while it is empty. */
  dueAt: number;
}

/**
 * The clock of a process's rooms. On each beat a room runs both ticks of a patch, one straight after the other, and
 * sends it. The patch leaves no later for that, and the first tick's inputs get longer to arrive. A timer for each room
 * and tick, as `setFixedTimestep` gives, spends most of its time on cold caches.
 */
export class TickScheduler {
  private readonly groups: Group[] = [];
  private cancel?: () => void;

  constructor(private readonly onLateness: (seconds: number, lostTicks: number) => void) {}

  /** Calls `play` on every beat, until the function that this returns is called. */
  add(play: Play): () => void {
    const { groups } = this;
    if (groups.every(({ rooms }) => rooms.size >= MAX_IN_A_GROUP))
      groups.push({ rooms: new Set(), beats: groups.length, dueAt: Infinity });
    const place = groups.findIndex(({ rooms }) => rooms.size < MAX_IN_A_GROUP);
    const group = groups[place];
    group.rooms.add(play);
    if (group.dueAt === Infinity) {
      group.dueAt = (Math.ceil(performance.now() / BEAT_MS) + ((place * GOLDEN_RATIO) % 1)) * BEAT_MS;
      this.wait();
    }
    return () => group.rooms.delete(play);
  }

  private get next(): Group {
    return this.groups.reduce((first, group) => (group.dueAt < first.dueAt ? group : first));
  }

  private wait(): void {
    this.cancel?.();
    const ms = Math.ceil(this.next.dueAt - performance.now());
    if (ms <= 0) {
      const immediate = setImmediate(() => this.turn());
      this.cancel = () => clearImmediate(immediate);
    } else if (ms < Infinity) {
      const timer = setTimeout(() => this.turn(), ms);
      this.cancel = () => clearTimeout(timer);
    }
  }

  private turn(): void {
    const end = performance.now() + MAX_RUN_MS;
    do this.beat(this.next);
    while (this.next.dueAt <= performance.now() && performance.now() < end);
    this.wait();
  }

  private beat(group: Group): void {
    const late = Math.max(0, performance.now() - group.dueAt);
    const dropped = Math.max(0, Math.floor(late / BEAT_MS) + 1 - MAX_CAUGHT_UP);
    this.onLateness(late / 1000, dropped * TICKS_PER_PATCH * group.rooms.size);
    for (const play of group.rooms) play(group.beats);
    group.beats++;
    beats.publish(group.rooms.size * TICKS_PER_PATCH);
    group.dueAt = group.rooms.size > 0 ? group.dueAt + (1 + dropped) * BEAT_MS : Infinity;
  }
}
