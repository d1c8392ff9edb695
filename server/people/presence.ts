import type { Status } from '../../shared/protocol/people.ts';

/** The current tick of a room or a party. */
export type Clock = () => number;

/** Whether one member is here, and since when. Nothing else keeps track of that. */
export class Presence {
  private current: Status = 'offline';
  private leftAt: number;
  private activeAt: number;

  constructor(private readonly clock: Clock) {
    this.leftAt = this.activeAt = clock();
  }

  get status(): Status {
    return this.current;
  }

  /** The tick when they last stopped being present. Going from away to offline does not change it. */
  get absentSince(): number {
    return this.leftAt;
  }

  /** Ticks since they last did something. */
  get idleFor(): number {
    return this.clock() - this.activeAt;
  }

  set(status: Status): void {
    if (this.current === 'present') this.leftAt = this.clock();
    if (status === 'present') this.markActive();
    this.current = status;
  }

  markActive(): void {
    this.activeAt = this.clock();
  }
}
