import { minutes } from '../../shared/core/units.ts';
import type { Party } from '../party/party.ts';
import type { Services } from '../process/services.ts';
import { hasSpaceFor, peakOf } from './capacity.ts';

/** A party that is not running gives its space up once it has been empty for this long. */
const KEPT_WHILE_EMPTY = minutes(1);

/** The space that a process keeps for a party's heats. It is kept in every stage, so that no heat is ever refused. */
export class Reservation {
  /** Undefined while it is being built, after which it is admitted as a whole. */
  party?: Party;
  private lapsed = false;

  constructor(private readonly services: Services) {}

  get weight(): number {
    return this.lapsed ? 0 : this.peakWith(0);
  }

  /** Whether there is space for the party with this many more guests. If so, it is kept from now on. */
  extend(guests: number): boolean {
    const reserved = this.peakWith(guests) - this.weight;
    if (this.party && reserved > 0 && !hasSpaceFor(this.services, { matches: 0, reserved })) return false;
    this.lapsed = false;
    return true;
  }

  review(): void {
    const { party } = this;
    // Guests who move on to a new party need the space there.
    if (party && !party.isRunning && (party.emptyFor >= KEPT_WHILE_EMPTY || party.nextCode)) this.lapsed = true;
  }

  private peakWith(guests: number): number {
    return peakOf((this.party?.attendance.guests.list.length ?? 0) + guests, this.services.settings);
  }
}
