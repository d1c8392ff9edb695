import type { Status } from '../../shared/protocol/people.ts';

/** The current tick of a room or a party. */
export type Clock = () => number;

/** Whether one member is here, and since when. Nothing else keeps track of that. */
export class Presence {
  /** Changed only by `set`. */
  status: Status = 'offline';
  /** The tick when they last stopped being present. Going from away to offline does not change it. */
  absentSince: number;
  private activeAt: number;

  constructor(private readonly clock: Clock) {
    this.absentSince = this.activeAt = clock();
  }

  /** Ticks since they last did something. */
  get idleFor(): number {
    return this.clock() - this.activeAt;
  }

  set(status: Status): void {
    if (this.status === 'present') this.absentSince = this.clock();
    if (status === 'present') this.markActive();
    this.status = status;
  }

  markActive(): void {
    this.activeAt = this.clock();
  }
}
