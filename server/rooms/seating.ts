import type { Skill } from '../../shared/match/game.ts';
import type { Rotation } from '../../shared/protocol/room.ts';
import { isPresent, type Member } from './members.ts';

/** Under "winner stays", this many matches in a row are the most. */
const LONGEST_STREAK = 3;

export interface Seat {
  member?: Member;
  bot?: Skill;
  ready: boolean;
  /** Matches played since sitting down. */
  streak: number;
  /** Came from the queue, and has not played yet. */
  called: boolean;
  /** Ticks for which they have kept others waiting. */
  stalled: number;
}

export const freeSeat = (): Seat => ({ ready: false, streak: 0, called: false, stalled: 0 });
export const isFree = (seat: Seat): boolean => !seat.member && seat.bot === undefined;

/** Who sits where, and who is next. */
export class Seating {
  seats: Seat[] = [];
  queue: Member[] = [];

  get people(): Member[] {
    return this.seats.flatMap((seat) => seat.member ?? []);
  }

  /** Whether anyone in the queue could take a seat now. */
  get othersWait(): boolean {
    return this.queue.some((member) => member.connected);
  }

  seatOf(member: Member): Seat | undefined {
    return this.seats.find((seat) => seat.member === member);
  }

  holdsPlace(member: Member): boolean {
    return this.seatOf(member) !== undefined || this.queue.includes(member);
  }

  /** Gives up a seat or a place in the queue. */
  stand(member: Member): void {
    this.seats = this.seats.map((seat) => (seat.member === member ? freeSeat() : seat));
    this.queue = this.queue.filter((other) => other !== member);
  }

  /** Fills free seats from the front of the queue. Someone who is reloading keeps their place, and is called next time. */
  callUp(now: number): void {
    for (const seat of this.seats.filter(isFree)) {
      const index = this.queue.findIndex((member) => member.connected);
      if (index < 0) return;
      const [member] = this.queue.splice(index, 1);
      Object.assign(seat, { member, called: true });
      // However long their tab was hidden in the queue, the wait for them starts now.
      member.seenAt = now;
    }
  }

  /** Moves free seats to the end, so that those taken are the match's seats 0, 1, 2… */
  closeGaps(): void {
    this.seats.sort((a, b) => Number(isFree(a)) - Number(isFree(b)));
  }

  /** Sets how many seats there are and, if given, how many bots. People who no longer fit go first in the queue. */
  arrange(count: number, bots: number | undefined, skill: Skill): void {
    const people = this.seats.filter((seat) => seat.member);
    const robots =
      bots === undefined
        ? this.seats.filter((seat) => seat.bot !== undefined).slice(0, Math.max(0, count - people.length))
        : Array.from({ length: bots }, () => ({ ...freeSeat(), bot: skill }));
    const unseated = people.splice(count - robots.length);
    const free = Array.from({ length: count - people.length - robots.length }, freeSeat);
    this.queue.unshift(...unseated.flatMap((seat) => seat.member ?? []));
    this.seats = [...people, ...free, ...robots];
    this.unready();
  }

  unready(): void {
    for (const seat of this.seats) Object.assign(seat, { ready: false, stalled: 0 });
  }

  /** After a match, frees seats for the queue: bots give way first, and then people by the room's rule, longest there first. */
  rotate(rule: Rotation, winners: readonly Member[]): void {
    const stays = ({ member, streak }: Seat): boolean =>
      rule === 'stay' ||
      streak === 0 ||
      (rule === 'winner' && winners.includes(member as Member) && streak < LONGEST_STREAK);
    const absent = (seat: Seat): number => Number(!isPresent(seat.member as Member));
    const people = this.seats.filter((seat) => seat.member && !stays(seat));
    const leaving = [
      ...this.seats.filter((seat) => seat.bot !== undefined),
      ...people.sort((a, b) => absent(b) - absent(a) || b.streak - a.streak),
    ];
    const wanted = this.queue.filter((member) => member.connected).length - this.seats.filter(isFree).length;
    for (const seat of leaving.slice(0, Math.max(0, wanted))) {
      this.seats[this.seats.indexOf(seat)] = freeSeat();
      if (seat.member) this.queue.push(seat.member);
    }
  }
}
