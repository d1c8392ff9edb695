import { seatCrowd } from './crowd-seats.ts';
import type { Director } from './director.ts';
import { fitSeats, hasSeatToSpare, seatsGrow } from './growing-seats.ts';
import { makeOwedSeats } from './owed-seats.ts';
import type { Room } from './room.ts';
import { hasPerson, heldBy, isFree, type Seat } from './seat.ts';

/** Directs a room that has no contest: the host chooses, the queue fills the seats, and play begins when all are ready. */
export class CasualPlay implements Director {
  constructor(protected readonly room: Room) {}

  hasPlaceFor(): boolean {
    // Whoever a crowd has no seat for is told why.
    return this.room.isCrowd || hasSeatToSpare(this.room);
  }

  review(): boolean {
    const { room } = this;
    if (room.isCrowd) seatCrowd(room);
    if (room.inPlay) return false;
    // The host starts a crowd's match, unless it is all bots.
    if (room.isCrowd)
      return room.settling === 0 && room.config.bots === room.config.seats && !room.seating.seats.some(hasPerson);
    fitSeats(room);
    makeOwedSeats(room);
    if (room.settling === 0 && this.latecomersWait) room.settling = room.deps.timeouts.results;
    if (this.lonePlayerIsBack) room.settling = 0;
    if (room.settling > 0) return false;
    room.seating.callUp(room.config.locked);
    return room.seating.seats.every((seat) => seat.ready || seat.bot !== undefined);
  }

  timeToReady(seat: Seat): number | undefined {
    const { room } = this;
    if (!seat.member || seat.ready || room.inPlay || room.isCrowd || room.settling > 0) return undefined;
    if (!room.othersWaitFor(seat.member) && !this.readyPlayersWait) return undefined;
    const { readyWhenCalled, readyWhenSeated } = room.deps.timeouts;
    return (seat.called || !seat.member.present ? readyWhenCalled : readyWhenSeated) - seat.stalled;
  }

  matchFinished(): void {
    const { seating, deps } = this.room;
    this.room.settling = seating.waiting > 0 || seating.people.length === 0 ? deps.timeouts.results : 0;
  }

  /** Whether seats are due to people who queued while the results were up. Not once a player has made way. */
  private get latecomersWait(): boolean {
    const { live, seating, config } = this.room;
    if (!live || config.locked || seating.rotatingOut(config.rotation).length === 0) return false;
    return !live.entrants.some(({ member, slot }) => member && seating.queue.some(heldBy(member, slot)));
  }

  /** Whether the only one who waits is the one who left the match. Their seat is free, so it changes no hands. */
  private get lonePlayerIsBack(): boolean {
    const { live, seating } = this.room;
    if (!live?.match.format.singlePlayer || seating.queue.length !== 1 || !seating.seats.every(isFree)) return false;
    return seating.queue[0].member === live.entrants[0].formerMember;
  }

  /** Where seats grow nobody has to queue, so it is those who are ready that wait. */
  private get readyPlayersWait(): boolean {
    const people = seatsGrow(this.room) ? this.room.seating.seats.filter(hasPerson) : [];
    return people.filter(({ ready }) => ready).length >= Math.max(2, people.length / 2);
  }
}
