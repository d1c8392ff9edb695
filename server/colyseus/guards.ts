// Where Colyseus 0.18 trusts a socket too much. tests/server/guards.test.ts has a test for each of these.
import { isUtf8 } from 'node:buffer';
import { type Client, ClientState, Protocol } from '@colyseus/core';
import { decode } from '@colyseus/schema';
import type { WebSocket } from 'ws';

/** A client that reads nothing, or never acknowledges its join, would otherwise be queued for without bound. */
const MAX_UNSENT_BYTES = 256 * 1024;
const JOIN_DEADLINE_MS = 10_000;

const BARE: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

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
 * Whether a frame, other than an input, is one that the SDK sends. A malformed unreliable input sends Colyseus into an
 * endless loop, and other malformed frames make its decoders write to the console, so none may reach it.
 */
export function isWellFormed(frame: Uint8Array): boolean {
  if (frame[0] === Protocol.ROOM_DATA || frame[0] === Protocol.ROOM_REQUEST) return namesAType(frame);
  return BARE.includes(frame[0]);
}

export const isTooSlow = (client: Client, connectedMs: number): boolean =>
  socketOf(client).bufferedAmount > MAX_UNSENT_BYTES ||
  (client.state === ClientState.JOINING && connectedMs > JOIN_DEADLINE_MS);
