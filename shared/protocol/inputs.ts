// One tick's input from a connection, for all of its players. docs/api.md has the protocol.
import { type Input, pack } from '../core/input.ts';

/** The fields that hold the packed inputs of slots 1 and up. Slot 0's are `x`, `y`, `fire` and `aim`. */
export const SLOT_FIELDS = ['slot1', 'slot2', 'slot3', 'slot4', 'slot5', 'slot6', 'slot7'] as const;
export const MAX_LOCAL_PLAYERS = SLOT_FIELDS.length + 1;

export type InputFrame = Input & Partial<Record<(typeof SLOT_FIELDS)[number], number>>;

export const packedAt = (frame: InputFrame, slot: number): number =>
  slot === 0 ? pack(frame) : (frame[SLOT_FIELDS[slot - 1]] ?? 0);
