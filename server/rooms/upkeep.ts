// What a room does by itself as time passes, so that an evening needs no organiser.
import { seconds } from '../../shared/core/units.ts';
import type { HostRole } from './host-role.ts';
import type { LiveMatch } from './live-match.ts';
import { isPresent, type Member } from './members.ts';
import type { Seat, Seating } from './seating.ts';
import type { Timeouts } from './timeouts.ts';

/** What upkeep needs of a room. */
interface Room {
  readonly seating: Seating;
  readonly hostRole: HostRole;
  readonly deps: { timeouts: Timeouts };
  readonly inPlay?: LiveMatch;
  readonly othersWait: boolean;
  now: number;
  settling: number;
  stand(member: Member): void;
  leave(member: Member): void;
  review(): void;
}

export const UPKEEP_EVERY = seconds(0.25);

/** Ticks left to press Ready, or undefined while nobody is kept waiting. */
export function timeToReady(room: Room, seat: Seat): number | undefined {
  if (!seat.member || seat.ready || room.inPlay || room.settling > 0 || !room.othersWait) return undefined;
  const { readyWhenCalled, readyWhenSeated } = room.deps.timeouts;
  return (seat.called || !isPresent(seat.member) ? readyWhenCalled : readyWhenSeated) - seat.stalled;
}

/** For how long an absent member keeps what they hold. */
function keptFor(room: Room, member: Member): number {
  const { seatInMatch, seatInLobby } = room.deps.timeouts;
  const live = room.inPlay;
  // A hidden tab in the queue is someone waiting for the sound that calls them up.
  if (!room.seating.seatOf(member)) return member.connected ? Infinity : seatInMatch;
  // Someone who paused a game of their own has said that they will be a while.
  return !live || (live.pause?.reason === 'asked' && live.pause.left > seatInMatch) ? seatInLobby : seatInMatch;
}

export function upkeep(room: Room): void {
  const { seating, hostRole, now } = room;
  for (const member of new Set([...seating.people, ...seating.queue, ...(hostRole.host ? [hostRole.host] : [])])) {
    if (isPresent(member)) member.seenAt = now;
    else if (now - member.seenAt < keptFor(room, member)) continue;
    else if (member.connected) room.stand(member);
    else room.leave(member);
  }
  for (const seat of [...seating.seats]) {
    const left = timeToReady(room, seat);
    seat.stalled = left === undefined ? 0 : seat.stalled + UPKEEP_EVERY;
    if (left === undefined || left > UPKEEP_EVERY || !seat.member) continue;
    if (seat.member.connected) room.stand(seat.member);
    else room.leave(seat.member);
  }
  room.review();
}
