import type { Members } from '../people/members.ts';
import type { LiveMatch } from './live-match.ts';
import { pauseForScreen } from './pauses.ts';
import type { Seating } from './seating.ts';
import type { Timeouts } from './timeouts.ts';

/** People with pads look at the big screen, so while it reloads, drops or is hidden the room waits for it. */
export class ScreenWait {
  /** Ticks since a screen last showed the room. Undefined if none has, or the players have gone on without it. */
  goneFor?: number;

  constructor(
    private readonly members: Members,
    private readonly seating: Seating,
    private readonly timeouts: Timeouts,
  ) {}

  get isWaiting(): boolean {
    const { goneFor, members, seating, timeouts } = this;
    if (goneFor === undefined || members.screens > 0 || !seating.people.some(({ onSofa }) => onSofa)) return false;
    return goneFor < (this.allOnSofa ? timeouts.pauseAlone : timeouts.pauseWithOthers);
  }

  tick(): void {
    if (this.members.screens > 0) this.goneFor = 0;
    else if (this.goneFor !== undefined && this.members.connected > 0) this.goneFor++;
  }

  /** Call once a tick. Pauses a match that pads are steering, and resumes it. That uses none of a player's pauses. */
  hold(live: LiveMatch): void {
    if (this.goneFor || live.pause?.reason === 'screen')
      pauseForScreen(live, this.isWaiting, this.allOnSofa, this.timeouts);
  }

  /** Nobody with a screen of their own is being kept waiting. */
  private get allOnSofa(): boolean {
    return this.seating.placed.every(({ onSofa, connected }) => onSofa || !connected);
  }
}
