import type { Skill } from '../../shared/match/game.ts';
import type { Place } from '../../shared/protocol/people.ts';
import type { Rotation } from '../../shared/protocol/room.ts';
import type { Member } from '../people/members.ts';
import { AbsenceClock } from './absence.ts';
import type { LiveMatch } from './live-match.ts';
import { freeSeat, hasPerson, heldBy, isFree, type Queuer, queuer, type Seat } from './seat.ts';

/** Under "winner stays", this many wins in a row are the most. */
const MAX_WINS_IN_A_ROW = 3;

/** A bot that lost its seat because the room got smaller. */
export interface BenchedBot {
  seat: number;
  skill: Skill;
}

/** Who sits where, and who is next. */
export class Seating {
  seats: Seat[] = [];
  queue: Queuer[] = [];
  bench: BenchedBot[] = [];

  /** The members who have a seat, each once. */
  get people(): Member[] {
    return [...new Set(this.seats.flatMap((seat) => seat.member ?? []))];
  }

  /** Those who have a seat and then those who queue, each once. */
  get placed(): Member[] {
    return [...new Set([...this.people, ...this.queue.map(({ member }) => member)])];
  }

  /** How many in the queue could take a seat now. */
  get waiting(): number {
    return this.queue.reduce((count, { member }) => count + Number(member.connected), 0);
  }

  /** Whether anyone waits for a seat. Those who wait only for their own device are not kept waiting. */
  get othersWait(): boolean {
    if (this.queue.length === 0) return false;
    const { people } = this;
    return this.othersWaitFor(people.length === 1 ? people[0] : undefined);
  }

  /** Whether anyone at another device waits for a seat. */
  othersWaitFor(seated?: Member): boolean {
    return this.queue.some(({ member }) => member.connected && member !== seated);
  }

  seatsOf(member: Member): Seat[] {
    return this.seats.filter(heldBy(member));
  }

  holdsPlace(member: Member, slot?: number): boolean {
    return this.seats.some(heldBy(member, slot)) || this.queue.some(heldBy(member, slot));
  }

  placeOf(member: Member, slot?: number): Place {
    const seat = this.seats.findIndex(heldBy(member, slot));
    if (seat >= 0) return { role: 'playing', index: seat };
    const index = this.queue.findIndex(heldBy(member, slot));
    return index >= 0 ? { role: 'queueing', index } : { role: 'watching' };
  }

  /** Gives up seats and places in the queue: one slot's, or all of the member's. */
  stand(member: Member, slot?: number): void {
    const held = heldBy(member, slot);
    this.seats = this.seats.map((seat) => (held(seat) ? freeSeat() : seat));
    this.queue = this.queue.filter((place) => !held(place));
  }

  /** Frees a seat. Whoever had it goes to the back of the queue. */
  sendToQueue(seat: Seat): void {
    this.seats[this.seats.indexOf(seat)] = freeSeat();
    if (hasPerson(seat)) this.queue.push(queuer(seat));
  }

  /**
   * Fills free seats from the front of the queue. Someone who is reloading keeps their place, and is called next time.
   * Locked seats go only to those who had one before the room got smaller.
   */
  callUp(locked: boolean): void {
    for (const seat of this.seats.filter(isFree)) {
      const index = this.queue.findIndex(({ member, displaced }) => member.connected && (displaced || !locked));
      if (index < 0) return;
      const [next] = this.queue.splice(index, 1);
      // One Ready serves a device.
      const ready = this.seatsOf(next.member).some((other) => other.ready);
      Object.assign(seat, queuer(next), { called: !next.displaced, ready });
    }
  }

  /** Sets the number of seats. People who no longer fit go first in the queue, and bots to the bench. `kept` goes last. */
  resize(count: number, kept?: Seat): void {
    while (this.seats.length < count) this.seats.push(freeSeat());
    while (this.seats.length > count) {
      const free = this.seats.findLastIndex(isFree);
      const bot = this.seats.findLastIndex((seat) => !seat.member);
      const person = this.seats.findLastIndex((seat) => seat !== kept);
      const index = [free, bot, person].find((each) => each >= 0) ?? 0;
      const [seat] = this.seats.splice(index, 1);
      if (hasPerson(seat)) this.queue.unshift({ ...queuer(seat), displaced: true });
      else if (seat.bot !== undefined) this.bench.unshift({ seat: index, skill: seat.bot });
    }
  }

  /** Benched bots go back where they sat, as far as that leaves seats for the people who were moved with them. */
  recallBots(): void {
    const spare = this.seats.filter(isFree).length - this.queue.filter(({ displaced }) => displaced).length;
    for (const { seat, skill } of this.bench.splice(0, Math.max(0, spare))) {
      this.seats.splice(this.seats.findLastIndex(isFree), 1);
      this.seats.splice(seat, 0, { ...freeSeat(), bot: skill });
    }
  }

  /** Replaces all bots with `count` of them, in the last seats. */
  setBots(count: number, skill: Skill, kept?: Seat): void {
    const total = this.seats.length;
    this.seats = this.seats.filter(hasPerson);
    this.resize(total - count, kept);
    while (this.seats.length < total) this.seats.push({ ...freeSeat(), bot: skill });
  }

  unready(): void {
    for (const seat of this.seats) Object.assign(seat, { ready: false, stalled: 0 });
  }

  /** Returns the seats that are taken. Free ones move to the end, so that these are the match's seats 0, 1, 2… */
  beginMatch(): Seat[] {
    this.seats.sort((a, b) => Number(isFree(a)) - Number(isFree(b)));
    const taken = this.seats.filter((seat) => !isFree(seat));
    const afresh = { called: false, stalled: 0, missedCalls: 0 };
    for (const seat of taken) Object.assign(seat, afresh, { streak: seat.streak + 1, absence: new AbsenceClock() });
    return taken;
  }

  /** Enters a finished match in the seats' runs of wins. A draw is no win. */
  endMatch({ match: { winners }, drawn }: LiveMatch): void {
    this.seats.forEach((seat, index) => {
      seat.wins = winners.includes(index) && !drawn ? seat.wins + 1 : 0;
      seat.drew = winners.includes(index) && drawn;
    });
    this.unready();
  }

  /** The seats that go to the queue after a match: bots' first, and then by the room's rule, longest there first. */
  rotatingOut(rule: Rotation): Seat[] {
    const stays = ({ streak, wins }: Seat): boolean =>
      rule === 'stay' || streak === 0 || (rule === 'winner' && wins > 0 && wins < MAX_WINS_IN_A_ROW);
    // After a draw nobody is sure to stay, but those who lost go first.
    const merit = ({ drew }: Seat): number => Number(rule === 'winner' && drew === true);
    const people = this.seats
      .filter(hasPerson)
      .filter((seat) => !stays(seat))
      .sort(
        (a, b) => Number(a.member.present) - Number(b.member.present) || merit(a) - merit(b) || b.streak - a.streak,
      );
    const wanted = this.waiting - this.seats.filter(isFree).length;
    return [...this.seats.filter((seat) => seat.bot !== undefined), ...people].slice(0, Math.max(0, wanted));
  }
}
