// After a match, seats go to the queue once the results have stood for a moment.
import { tellQueued } from './notices.ts';
import type { Room } from './room.ts';
import { hasPerson, type Seat } from './seat.ts';

const leavingSeats = ({ config, seating }: Room): Seat[] => (config.locked ? [] : seating.rotatingOut(config.rotation));

/** The seats that are about to go to the queue, in the order that they will join it. */
export const rotatingOut = (room: Room): Seat[] => (room.settling > 0 ? leavingSeats(room) : []);

/** Changes the seats now. */
export function rotate(room: Room): void {
  const leaving = leavingSeats(room);
  room.settling = 0;
  for (const seat of leaving) room.seating.sendToQueue(seat);
  room.seating.callUp(room.config.locked);
  for (const seat of leaving.filter(hasPerson)) tellQueued(room, seat, 'rotated');
}

/** One tick of the wait. After a restart it starts longer, so that the queue has time to come back. */
export function countDownToRotation(room: Room): void {
  const { seating, deps } = room;
  if (seating.waiting === seating.queue.length) room.settling = Math.min(room.settling, deps.timeouts.results);
  if (room.settling === 1) rotate(room);
  else room.settling--;
}
