// What a room tells single members in their profiles, because it concerns nobody else.
import { QUEUE_LISTED, type QueuePlace } from '../../shared/protocol/people.ts';
import type { Member } from '../people/members.ts';
import { outranks } from '../people/ranks.ts';
import type { Room } from './room.ts';

/** The state lists only the front of the queue, or each change would cost the square of its length in bytes. */
function placesFarBack({ seating }: Room): Map<Member, QueuePlace[]> {
  const places = new Map<Member, QueuePlace[]>();
  seating.queue.slice(QUEUE_LISTED).forEach(({ member, slot }, behind) => {
    places.set(member, [...(places.get(member) ?? []), { slot, index: QUEUE_LISTED + behind }]);
  });
  return places;
}

function protectedFrom(room: Room, host: Member): string[] | undefined {
  if (!room.isHost(host) || room.isOrganiser(host)) return undefined;
  const above = room.members.allKnown().filter((other) => outranks(room, other, host));
  return above.length > 0 ? above.flatMap(({ sessions }) => sessions) : undefined;
}

export function updateProfiles(room: Room): void {
  const places = placesFarBack(room);
  for (const member of room.members.all()) {
    room.people.updateProfile(member, 'queuePlaces', places.get(member));
    room.people.updateProfile(member, 'protectedIds', protectedFrom(room, member));
  }
}
