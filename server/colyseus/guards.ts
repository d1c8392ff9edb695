// Where Colyseus 0.18 trusts a socket too much. tests/server/guards.test.ts has a test for each of these.
import { isUtf8 } from 'node:buffer';
import { type Client, ClientState, Protocol } from '@colyseus/core';
import { decode } from '@colyseus/schema';
import { pack } from 'msgpackr';
import type { WebSocket } from 'ws';

/** A client that reads nothing, or never acknowledges its join, would otherwise be queued for without bound. */
const MAX_UNSENT_BYTES = 256 * 1024;
const JOIN_DEADLINE_MS = 10_000;

const BARE: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

export const socketOf = (client: Client): WebSocket => client.ref as unknown as WebSocket;

/** The type that stands for every message that a room does not have. */
export const UNKNOWN_TYPE = '?';

/**
 * A frame, other than an input, as it may reach Colyseus. Undefined if it is none that the SDK sends: a malformed
 * unreliable input sends Colyseus into an endless loop, and other malformed frames make its decoders write to the console.
 */
export function vetted(frame: Buffer, isKnown: (type: string) => boolean): Buffer | undefined {
  if (frame[0] !== Protocol.ROOM_DATA && frame[0] !== Protocol.ROOM_REQUEST)
    return BARE.includes(frame[0]) ? frame : undefined;
  const cursor = { offset: 1 };
  if (frame[0] === Protocol.ROOM_REQUEST) decode.number(frame, cursor);
  const head = frame.subarray(0, cursor.offset);
  // A type is a string of up to 255 bytes, in MessagePack's short or 8-bit form.
  const prefix = frame[cursor.offset++];
  const length = prefix === 0xd9 ? frame[cursor.offset++] : prefix >> 5 === 0b101 ? prefix & 31 : Infinity;
  const type = frame.subarray(cursor.offset, cursor.offset + length);
  if (type.length !== length || !isUtf8(type)) return undefined;
  // Colyseus would answer an unknown request with no reason, and die of quoting a long unknown message's type.
  return isKnown(type.toString()) ? frame : Buffer.concat([head, pack(UNKNOWN_TYPE)]);
}

export const isTooSlow = (client: Client, connectedMs: number): boolean =>
  socketOf(client).bufferedAmount > MAX_UNSENT_BYTES ||
  (client.state === ClientState.JOINING && connectedMs > JOIN_DEADLINE_MS);
