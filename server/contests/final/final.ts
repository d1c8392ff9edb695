// The room's side of a party's final. The party, which may be in another process, says who plays and when.

import givenNames from '#text/given-names';
import { range } from '../../../shared/core/maths.ts';
import type { Skill } from '../../../shared/match/game.ts';
import { seatRange } from '../../../shared/match/modes.ts';
import type { Situation } from '../../rooms/absence.ts';
import type { Director, Forbidden } from '../../rooms/director.ts';
import type { LiveMatch } from '../../rooms/live-match.ts';
import type { Room } from '../../rooms/room.ts';
import { freeSeat } from '../../rooms/seat.ts';

/** What the party asks of the final's room, twice a second. Keys are hashes. */
export interface FinalOrders {
  finalists: { guestId: number; name: string; key?: string; bot?: Skill; program?: boolean }[];
  /** Begin the match with those who are there. */
  start: boolean;
}

/** The room's answer, in guest ids. */
export interface FinalReport {
  /** Before the match, who is there. After it has begun, who is in it, by seat. */
  there: number[];
  begun: boolean;
  /** Best first, once it is over. Empty if it had no result. */
  order?: number[];
  replayId?: string;
}

export interface SavedFinal {
  kind: 'final';
  finalists: number[];
}

export class FinalDirector implements Director {
  readonly hostless = true;
  readonly spaceIsReserved = true;
  readonly forbidden: Forbidden = { pause: ['noPauseInFinal'], addPlayer: ['notFinalist'] };

  constructor(
    private readonly room: Room,
    /** The guest in each seat, once it has begun. */
    private guestIds: number[] = [],
  ) {}

  get situation(): Situation | undefined {
    return this.room.inPlay && 'playingInPerson';
  }

  // Only the party's orders fill the seats and begin the match.
  hasPlaceFor = (): boolean => false;
  review = (): boolean => false;

  save(): SavedFinal {
    return { kind: 'final', finalists: this.guestIds };
  }

  follow({ finalists, start }: FinalOrders): FinalReport {
    const { room } = this;
    // Also after a crash between the match's end and the party's hearing of it. The final is then played again.
    if (!room.live) {
      const there = finalists.filter(({ key }) => key === undefined || room.members.withKey(key)?.present);
      const ids = there.map(({ guestId }) => guestId);
      if (!start) return { there: ids, begun: false };
      if (there.length < (seatRange(room.ruleset, 'versus')?.minSeats ?? Infinity))
        return { there: ids, begun: false, order: [] };
      this.guestIds = ids;
      this.begin(there);
    }
    if (room.inPlay) this.followModeration(room.inPlay, finalists);
    if (room.inPlay) return { there: this.guestIds, begun: true };
    const replayId = room.live?.counts ? room.live.id : undefined;
    return { there: this.guestIds, begun: true, order: this.order, replayId };
  }

  private begin(finalists: FinalOrders['finalists']): void {
    const { room } = this;
    const seats = finalists.map(({ key, name, bot, program }) => {
      const member = key === undefined ? undefined : room.members.withKey(key);
      if (member) room.people.rename(member, name);
      if (member && program) member.program = true;
      return { ...freeSeat(), member, bot };
    });
    room.seating.queue = [];
    room.setUp(room.config, seats);
    room.begin();
  }

  /** Winners first, then by score, and last whoever left. The sort keeps the party's own order among equals. */
  private get order(): number[] {
    const { result, players } = this.room.live?.match ?? {};
    if (!result || !players) return [];
    const merit = (seat: number): number =>
      result.winners.includes(seat) ? 2 ** 32 : players[seat].gone ? -1 : players[seat].score;
    return range(players.length)
      .sort((a, b) => merit(b) - merit(a))
      .map((seat) => this.guestIds[seat]);
  }

  /** The organiser can rename or remove a finalist in the middle of the match. */
  private followModeration(live: LiveMatch, finalists: FinalOrders['finalists']): void {
    this.guestIds.forEach((id, seat) => {
      const name = finalists.find(({ guestId }) => guestId === id)?.name;
      const entrant = live.entrants[seat];
      if (name === undefined && entrant.member) this.room.stand(entrant.member);
      if (entrant.name === (name ?? givenNames.removed())) return;
      entrant.name = name ?? givenNames.removed();
      this.room.revision++;
    });
  }
}
