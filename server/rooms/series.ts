import type { Member } from '../people/members.ts';
import type { LiveMatch } from './live-match.ts';

/** Takes a room over for a run of matches, as a cup does: it chooses each one, fills the seats and says when to begin. */
export interface Series {
  /** Whether someone who arrives to play goes in the queue. */
  keepsPlaceFor(member: Member): boolean;
  /** Does whatever is due, `ticks` after the last call. Returns whether the next match should begin. */
  review(ticks: number): boolean;
  matchFinished(live: LiveMatch): void;
  /** Ends it early, with any match in play. */
  end(): void;
}
