import { TICKS_PER_PATCH } from '../../shared/core/units.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import type { Publisher } from './publisher.ts';
import type { Room } from './room.ts';
import { tickRoom } from './tick.ts';

/**
 * One beat of a room's clock: two ticks, and then whatever is due to be sent. The server and the virtual-time tests both
 * run this. Rooms that share a `count` send their regular patches on the same beat, and save their steps up for it,
 * because code that has just run for one room runs several times faster for the next.
 */
export function runBeat(room: Room, publisher: Publisher, sendPatch: () => void, count: number): void {
  const isRegular = (count * TICKS_PER_PATCH) % BATCH_TICKS === 0;
  const saveSteps = !isRegular && !publisher.patchesEveryBeat && !room.isCrowd;
  for (let tick = 0; tick < TICKS_PER_PATCH; tick++) tickRoom(room, saveSteps);
  if (isRegular || publisher.due) sendPatch();
  publisher.relay();
}
