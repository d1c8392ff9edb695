// How busy this process is, and whether it takes another room.
import { minutes } from '../../shared/core/units.ts';
import { Farewell } from '../../shared/protocol/words.ts';
import type { Census } from '../metrics.ts';
import type { Settings } from '../settings.ts';
import type { ArcadeRoom } from './arcade-room.ts';

export const FULL = 'This arcade is full just now. Try again in a minute.';
/** A full server may close a room that nobody has entered in this time, so that empty ones cannot crowd out real ones. */
const UNUSED_FOR = minutes(1);

export const localRooms = new Set<ArcadeRoom>();

export function census(): Omit<Census, 'pendingWrites'> {
  const count = { rooms: localRooms.size, matches: 0, players: 0, spectators: 0 };
  for (const { room } of localRooms) {
    const players = room.seating.people.filter(({ connected }) => connected).length;
    count.matches += Number(room.inPlay !== undefined);
    count.players += players;
    count.spectators += room.members.connected - players;
  }
  return count;
}

/** Throws if this process cannot take a new room. Rooms that it takes over are never refused. */
export function makeSpace({ MAX_ROOMS, MAX_MATCHES }: Settings): void {
  const { rooms, matches } = census();
  if (matches >= MAX_MATCHES) throw new Error(FULL);
  if (rooms < MAX_ROOMS) return;
  const idle = [...localRooms].find(({ unused, room }) => unused && room.emptyFor > UNUSED_FOR);
  if (!idle) throw new Error(FULL);
  localRooms.delete(idle);
  void idle.close(Farewell.closed, 'Nobody came.');
}
