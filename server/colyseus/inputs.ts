import { type Client, type ClientPrivate, getMessageBytes, Protocol } from '@colyseus/core';
import { OPERATION, schema } from '@colyseus/schema';
import { unpack } from 'msgpackr';
import { z } from 'zod';
import { MAX_AIM, MAX_PACKED, NEUTRAL } from '../../shared/core/input.ts';
import { type InputFrame, SLOT_FIELDS } from '../../shared/protocol/inputs.ts';
import { Batch } from '../../shared/protocol/requests.ts';
import { inputFields } from '../../shared/protocol/state.ts';

/** Colyseus tells clients this shape. */
export const InputState = schema(inputFields(), 'Input');

/** A frame lists the fields that have changed, each as a byte for the operation and the field's number, and a value. */
const FIELDS: { name: keyof InputFrame; bytes: number; read(frame: Buffer, at: number): number | boolean }[] = [
  { name: 'x', bytes: 1, read: (frame, at) => Math.sign(frame.readInt8(at)) },
  { name: 'y', bytes: 1, read: (frame, at) => Math.sign(frame.readInt8(at)) },
  { name: 'fire', bytes: 1, read: (frame, at) => frame[at] > 0 },
  { name: 'aim', bytes: 2, read: (frame, at) => Math.min(frame.readUInt16LE(at), MAX_AIM) },
  ...SLOT_FIELDS.map((name) => ({
    name,
    bytes: 2,
    read: (frame: Buffer, at: number) => (frame.readUInt16LE(at) > MAX_PACKED ? 0 : frame.readUInt16LE(at)),
  })),
];
/** What a deleted field is read from. */
const ZEROS = Buffer.alloc(2);
const FIELD_NUMBER = 63;

const BATCH_HEADER: Uint8Array = getMessageBytes.raw(Protocol.ROOM_DATA, 'inputs');

/** Most frames are the message `inputs`, and Colyseus's dispatch would cost more than what is done with one. */
export const isBatch = (frame: Buffer): boolean =>
  frame.length > BATCH_HEADER.length && BATCH_HEADER.every((byte, at) => frame[at] === byte);

/** Compiled here, as pages may not evaluate code. */
export const CompiledBatch = z.compile(Batch);

/** Throws if it is not MessagePack. */
export const payloadOf = (batch: Buffer): unknown => unpack(batch.subarray(BATCH_HEADER.length));

/**
 * Returns a function that passes on one client's input frames, in range, and says whether each was well formed.
 * Colyseus's own decoder builds a schema instance for every input, which costs more than simulating the game, and it
 * writes to the console when a frame is malformed. This acknowledges them in its private queue, hence the pinned version.
 */
export function inputReader(client: Client, onInput: (input: InputFrame) => void): (frame: Buffer) => boolean {
  const input: InputFrame = { ...NEUTRAL };
  return (frame) => {
    for (let at = 1, count = 0; at < frame.length; count++) {
      const field = FIELDS[frame[at] & FIELD_NUMBER];
      const deleted = (frame[at++] & ~FIELD_NUMBER) === OPERATION.DELETE;
      if (!field || count === FIELDS.length || (!deleted && at + field.bytes > frame.length)) return false;
      Reflect.set(input, field.name, deleted ? field.read(ZEROS, 0) : field.read(frame, at));
      if (!deleted) at += field.bytes;
    }
    const queue = (client as Client & ClientPrivate)._inputBuffer;
    if (queue) queue.consumedCount++;
    onInput(input);
    return true;
  };
}
