/**
 * Puts `thing` in the first free slot of `slots`, or else in a new one, and returns its index.
 * Lists in a world are synced by index, so removing from the middle would resend all that follows: mark a slot
 * free instead.
 */
export function occupy<T>(slots: T[], isFree: (slot: T) => boolean, thing: T): number {
  const free = slots.findIndex(isFree);
  const index = free < 0 ? slots.length : free;
  slots[index] = thing;
  return index;
}
