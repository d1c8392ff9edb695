// Where Colyseus 0.18 trusts a socket too much. tests/server/guards.test.ts has a test for each of these.
import { isUtf8 } from 'node:buffer';
import { type Client, ClientState, Protocol } from '@colyseus/core';
import { decode } from '@colyseus/schema';
import type { WebSocket } from 'ws';
import type { Input } from '../../shared/core/input.ts';
import { clamp } from '../../shared/core/maths.ts';
import { FIELD_WIDTH } from '../../shared/core/units.ts';

/** A client that reads nothing, or never acknowledges its join, would otherwise be queued for without bound. */
const MOST_UNSENT_BYTES = 256 * 1024;
const JOIN_DEADLINE_MS = 10_000;

const BARE: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
/** The sizes of `x`, `y`, `fire` and `aim` on the wire. */
const INPUT_FIELD_BYTES = [1, 1, 1, 2];
const DELETE = 64;

export const socketOf = (client: Client): WebSocket => client.ref as unknown as WebSocket;

/** A message's type is a string of up to 255 bytes, in MessagePack's short or 8-bit form. */
function namesAType(frame: Uint8Array): boolean {
  const cursor = { offset: 1 };
  if (frame[0] === Protocol.ROOM_REQUEST) decode.number(frame, cursor);
  const prefix = frame[cursor.offset++];
  const length = prefix === 0xd9 ? frame[cursor.offset++] : prefix >> 5 === 0b101 ? prefix & 31 : Infinity;
  return cursor.offset + length <= frame.length && isUtf8(frame.subarray(cursor.offset, cursor.offset + length));
}

/**
 * Whether a frame is of a kind that the SDK sends to this room. A malformed unreliable input sends Colyseus into an
 * endless loop, and other malformed frames make its decoders write to the console, so none may reach it.
 */
export function isWellFormed(frame: Uint8Array): boolean {
  if (frame[0] === Protocol.ROOM_DATA || frame[0] === Protocol.ROOM_REQUEST) return namesAType(frame);
  if (frame[0] !== Protocol.ROOM_INPUT_RELIABLE) return BARE.includes(frame[0]);
  let at = 1;
  for (let fields = 0; at < frame.length; fields++) {
    const size = INPUT_FIELD_BYTES[frame[at] & 63];
    if (!size || fields === INPUT_FIELD_BYTES.length) return false;
    at += (frame[at] & 192) === DELETE ? 1 : 1 + size;
  }
  return at === frame.length;
}

export function sanitize(input: Input): void {
  const [x, y, aim] = [Math.sign(input.x || 0), Math.sign(input.y || 0), clamp(input.aim || 0, 0, FIELD_WIDTH)];
  if (x !== input.x || y !== input.y || aim !== input.aim || typeof input.fire !== 'boolean') {
    Object.assign(input, { x, y, aim, fire: input.fire === true });
  }
}

export const isLaggard = (client: Client, connectedMs: number): boolean =>
  socketOf(client).bufferedAmount > MOST_UNSENT_BYTES ||
  (client.state === ClientState.JOINING && connectedMs > JOIN_DEADLINE_MS);
