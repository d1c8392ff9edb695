import { TICKS_PER_PATCH } from '../../shared/core/units.ts';
import type { Publisher } from './publisher.ts';
import type { Room } from './room.ts';
import { tickRoom } from './tick.ts';

/**
 * One beat of a room's clock: two ticks, and then whatever is due to be sent. The server and the virtual-time tests both
 * run this.
 */
export function runBeat(room: Room, publisher: Publisher, sendPatch: () => void): void {
  for (let tick = 0; tick < TICKS_PER_PATCH; tick++) tickRoom(room);
  if (publisher.due) sendPatch();
  publisher.relay();
}
