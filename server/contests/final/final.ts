// The room's side of a party's arena. The party, which may be in another process, says who plays and when.

import givenNames from '#text/given-names';
import type { Skill } from '../../../shared/match/game.ts';
import { seatRange } from '../../../shared/match/modes.ts';
import type { Situation } from '../../rooms/absence.ts';
import type { Director, Forbidden } from '../../rooms/director.ts';
import type { LiveMatch } from '../../rooms/live-match.ts';
import type { Room } from '../../rooms/room.ts';
import { freeSeat } from '../../rooms/seat.ts';

/** What the party asks of the room, twice a second. Keys are hashes. */
export interface FinalOrders {
  guests: { guestId: number; name: string; key?: string; bot?: Skill; program?: boolean; team?: number }[];
  /** Begin the match with those who are there, and end it as it stands. */
  start: boolean;
  stop: boolean;
}

export interface FinalReport {
  phase: 'calling' | 'playing' | 'over';
  /** By seat. Empty unless the match has got past its countdown. */
  players: { guestId: number; name: string; score: number }[];
  /** Once it is over. */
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

  follow({ guests, start, stop }: FinalOrders): FinalReport {
    const { room } = this;
    // Also after a crash between the match's end and the party's hearing of it. The arena is then played again.
    if (!room.live) {
      const there = guests.filter(({ key }) => key === undefined || room.members.withKey(key)?.present);
      if (!start) return { phase: 'calling', players: [] };
      if (there.length < (seatRange(room.ruleset, room.config.mode)?.minSeats ?? Infinity))
        return { phase: 'over', players: [] };
      this.guestIds = there.map(({ guestId }) => guestId);
      this.begin(there);
    }
    if (room.inPlay) this.followModeration(room.inPlay, guests);
    if (stop) room.withMatch((live) => live.cancel());
    return this.report;
  }

  private begin(finalists: FinalOrders['guests']): void {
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

  private get report(): FinalReport {
    const { live, inPlay } = this.room;
    const players = (live?.counts ? live.match.players : []).map(({ score }, seat) => {
      return { guestId: this.guestIds[seat], name: live?.entrants[seat].name ?? '', score };
    });
    return inPlay ? { phase: 'playing', players } : { phase: 'over', players, replayId: live?.id };
  }

  /** The organiser can rename or remove a finalist in the middle of the match. */
  private followModeration(live: LiveMatch, finalists: FinalOrders['guests']): void {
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
