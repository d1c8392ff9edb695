import { TICKS_PER_PATCH } from '../../shared/core/units.ts';
import type { Publisher } from './publisher.ts';
import type { Room } from './room.ts';
import { tickRoom } from './tick.ts';

/** A watched world that has fallen behind gets an extra patch this often, and so plays a quarter faster. */
const CATCH_UP_EVERY = 4 * TICKS_PER_PATCH;

/**
 * One beat of a room's clock: a patch's two ticks, and then the patch if one is due. The server and the virtual-time
 * tests both run this.
 */
export function runBeat(room: Room, publisher: Publisher, sendPatch: () => void): void {
  for (let tick = 0; tick < TICKS_PER_PATCH; tick++) tickRoom(room);
  const live = room.inPlay;
  const smooth = room.isWatched && !live?.pause;
  if (live?.paced && !smooth) room.withMatch(() => live.catchUp());
  if (publisher.due) sendPatch();
  // In a patch of their own, as a spectator recovers the events of two ticks at most.
  if (smooth && room.now % CATCH_UP_EVERY < TICKS_PER_PATCH && live?.paced?.drains(CATCH_UP_EVERY, TICKS_PER_PATCH)) {
    room.withMatch(() => live.catchUp(TICKS_PER_PATCH));
    sendPatch();
  }
}
