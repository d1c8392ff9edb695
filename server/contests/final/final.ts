// The room's side of a party's arena. The party, which may be in another process, says who plays and when.

import type { Skill } from '../../../shared/match/game.ts';
import { seatRange } from '../../../shared/match/modes.ts';
import { NO_TEAM } from '../../../shared/protocol/teams.ts';
import { removedName } from '../../results/saved-results.ts';
import type { Director, Forbidden } from '../../rooms/director.ts';
import type { LiveMatch } from '../../rooms/live-match.ts';
import { tell } from '../../rooms/notices.ts';
import type { Room } from '../../rooms/room.ts';
import { freeSeat, isFree, type Seat } from '../../rooms/seat.ts';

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
  /** A guest keeps their seat and score however long they are away. */
  readonly situation = 'waiting';

  constructor(
    private readonly room: Room,
    /** The guest in each seat. */
    private guestIds: number[] = [],
  ) {}

  hasPlaceFor = (): boolean => true;

  /** Only the party's orders fill the seats and begin the match. */
  review(): boolean {
    const { seating, people, config } = this.room;
    for (const place of seating.queue.splice(0)) {
      place.member.cameToWatch = false;
      if (seating.seats.length >= config.seats) tell(people, place, 'seatsFull');
    }
    return false;
  }

  save(): SavedFinal {
    return { kind: 'final', finalists: this.guestIds };
  }

  follow({ guests, start, stop }: FinalOrders): FinalReport {
    const { room } = this;
    // The party is waiting for the result, even of bots that nobody watches.
    room.unwatchedLeft = room.deps.timeouts.seatInMatch;
    const there = new Map(guests.flatMap((guest) => this.seatFor(guest).map((seat) => [guest.guestId, seat])));
    if (room.inPlay) this.followGuests(room.inPlay, guests, there);
    // Also after a crash between the match's end and the party's hearing of it. The arena is then played again.
    if (!room.live) {
      this.guestIds = [...there.keys()].slice(0, room.config.seats);
      room.seating.seats = [...there.values()].slice(0, room.config.seats);
      room.revision++;
      if (!start) return { phase: 'calling', players: [] };
      if (there.size >= (seatRange(room.ruleset, room.config.mode)?.minSeats ?? Infinity)) room.begin();
    }
    if (stop) room.withMatch((live) => live.cancel());
    return this.report;
  }

  private get report(): FinalReport {
    const { live, inPlay } = this.room;
    if (!live?.counts) return { phase: inPlay ? 'playing' : 'over', players: [] };
    const players = live.entrants.map(({ name }, seat) => ({
      guestId: this.guestIds[seat],
      name,
      score: live.match.players[seat].score,
    }));
    return inPlay ? { phase: 'playing', players } : { phase: 'over', players, replayId: live.id };
  }

  /** None for a person who has not come to play. One who has goes by their name in the party. */
  private seatFor({ key, name, bot, program, team = NO_TEAM }: FinalOrders['guests'][number]): Seat[] {
    const { members, people, choseToWatch } = this.room;
    if (key === undefined) return [{ ...freeSeat(), bot, name, team }];
    const member = members.withKey(key);
    if (!member || member.cameToWatch || choseToWatch.has(member)) return [];
    if (member.name !== name) people.rename(member, name);
    Object.assign(member, { renamed: true, program: member.program || program === true });
    return [{ ...freeSeat(), member, team }];
  }

  /** During the match, guests arrive, move to another tab, and are renamed or removed. */
  private followGuests(live: LiveMatch, guests: FinalOrders['guests'], there: Map<number, Seat>): void {
    const { room, guestIds } = this;
    const { seats } = room.seating;
    for (const [guestId, seat] of there) {
      if (!guestIds.includes(guestId) && guestIds.length < room.config.seats) guestIds.push(guestId);
      const index = guestIds.indexOf(guestId);
      if (index < 0) continue;
      if (!seats[index] || isFree(seats[index])) room.dropIn(index, seat);
      else if (seats[index].member !== seat.member) {
        seats[index].member = live.entrants[index].member = seat.member;
        room.revision++;
      }
    }
    const names = new Map(guests.map(({ guestId, name }) => [guestId, name]));
    for (const [index, entrant] of live.entrants.entries()) {
      const name = names.get(guestIds[index]);
      if (name === undefined && !isFree(seats[index])) {
        seats[index] = freeSeat();
        room.withMatch(() => live.leave([index], true));
      }
      if (entrant.name !== (name ?? removedName())) room.revision++;
      entrant.name = name ?? removedName();
    }
  }
}
