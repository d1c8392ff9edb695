// What a room tells someone whose place has changed without their asking.
import type notices from '#text/reasons-notices';
import type { People } from '../people/people.ts';
import { heldBy, nameOf, type Participant } from './seat.ts';
import type { Seating } from './seating.ts';

export type WhyUnseated = 'awayTooLong' | 'othersReady' | 'missedCallTwice';
export type WhyNoSeat = 'seatsFull' | 'seatsLocked' | 'tooManyPads' | 'arcadeBusy';

/** Where a device is shared by several players, a notice says which is meant. */
const whoIs = (person: Participant) => ({ name: nameOf(person), shared: person.member.localNames.size > 0 });

export function tell(people: People, person: Participant, why: WhyUnseated | WhyNoSeat): void {
  people.notify(person.member, why, whoIs(person));
}

/** If this person is in the queue, tells them why and where. */
export function tellQueued(
  room: { people: People; seating: Seating },
  person: Participant,
  why: keyof typeof notices.queued,
): void {
  const place = room.seating.queue.findIndex(heldBy(person.member, person.slot)) + 1;
  if (place > 0) room.people.notify(person.member, why, { ...whoIs(person), place });
}
