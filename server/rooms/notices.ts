// What a room tells someone whose place has changed without their asking.
import type { Notice } from '../../shared/protocol/people.ts';
import { quoted } from '../people/names.ts';
import type { People } from '../people/people.ts';
import { heldBy, nameOf, type Participant } from './seat.ts';
import type { Seating } from './seating.ts';

export type Told = [code: Notice['code'], message: string];

export const NOTICES = {
  absent: ['unseated', 'You were away for too long, so you lost your place.'],
  notReady: ['unseated', 'The others were ready, so you are watching this one.'],
  missedAgain: ['unseated', 'You missed your call twice, so you are now only watching.'],
  missed: (place: number): Told => ['queued', `You missed your call. You are number ${place} in the queue.`],
  rotated: (place: number): Told => ['queued', `It is someone else's go. You are number ${place} in the queue.`],
  displaced: (place: number): Told => ['queued', `This game has fewer seats. You are number ${place} in the queue.`],
  host: ['host', 'You are the host now.'],
} satisfies Record<string, Told | ((place: number) => Told)>;

/** Where a device has several players, it says which is meant. */
export function tell(people: People, person: Participant, [code, message]: Told): void {
  const { member } = person;
  people.notify(member, code, member.localNames.size > 0 ? `${quoted(nameOf(person))}: ${message}` : message);
}

/** If this person is in the queue, tells them why and where. */
export function tellQueued(
  room: { people: People; seating: Seating },
  person: Participant,
  why: (place: number) => Told,
): void {
  const place = room.seating.queue.findIndex(heldBy(person.member, person.slot)) + 1;
  if (place > 0) tell(room.people, person, why(place));
}
