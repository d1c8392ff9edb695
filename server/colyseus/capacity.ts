// How busy this process is, and whether it takes another room.

import { minutes } from '../../shared/core/units.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import type { RoomCounts } from '../metrics.ts';
import type { Room } from '../rooms/room.ts';
import type { Settings } from '../settings.ts';
import type { Listing } from './listing.ts';

export const FULL = 'This arcade is full just now. Try again in a minute.';
export const DRAINING = 'The arcade is restarting. Try again shortly.';
/** A full server may close a room that nobody has entered in this time, so that empty ones cannot crowd out real ones. */
const UNUSED_FOR = minutes(1);

/** A room in this process. */
export interface LocalRoom {
  roomId: string;
  room: Room;
  listing: Listing;
  /** Nobody has ever joined. */
  unused: boolean;
  close(code: number, reason: string): Promise<void>;
}

export const localRooms = new Set<LocalRoom>();

export function countRooms(): Omit<RoomCounts, 'pendingWrites'> {
  const count = { rooms: localRooms.size, matches: 0, players: 0, spectators: 0 };
  for (const { room } of localRooms) {
    const players = room.seating.people.filter(({ connected }) => connected).length;
    count.matches += Number(room.inPlay !== undefined);
    count.players += players;
    count.spectators += room.members.connected - players;
  }
  return count;
}

/** With more matches than this, all of them would stutter. */
export function hasSpaceForMatch({ MAX_MATCHES }: Settings): boolean {
  let matches = 0;
  for (const { room } of localRooms) if (room.inPlay) matches++;
  return matches < MAX_MATCHES;
}

/** Throws if this process cannot take a new room. Rooms that it takes over are never refused. */
export function makeSpace(settings: Settings): void {
  if (!hasSpaceForMatch(settings)) throw new Error(FULL);
  if (localRooms.size < settings.MAX_ROOMS) return;
  const idle = [...localRooms].find(({ unused, room }) => unused && room.emptyFor > UNUSED_FOR);
  if (!idle) throw new Error(FULL);
  localRooms.delete(idle);
  void idle.close(CloseCode.closed, 'Nobody came.');
}
