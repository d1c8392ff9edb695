import { Protocol, SchemaSerializer } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';

/** Holds a full arena's state, with the longest names. */
const LARGE_BYTES = 512 * 1024;

/** Colyseus gives every room the same buffers, and a room of two should not pay for an arena's. */
export class RoomSerializer extends SchemaSerializer<Schema> {
  /** Before a state grows large, as each overflow is encoded twice and written to the console. */
  enlarge(): void {
    if (this.fullEncodeBuffer.length >= LARGE_BYTES) return;
    this.encoder.sharedBuffer = new Uint8Array(LARGE_BYTES);
    this.fullEncodeBuffer = new Uint8Array(LARGE_BYTES).fill(Protocol.ROOM_STATE, 0, 1);
    this.needFullEncode = true;
  }

  /** A state that overflows is encoded into a new buffer, and Colyseus would add a view's part to the old one. */
  override getFullState(...request: Parameters<SchemaSerializer<Schema>['getFullState']>): Uint8Array {
    this.fullEncodeBuffer = new Uint8Array(super.getFullState().buffer);
    return super.getFullState(...request);
  }
}
