import type { Client, ClientPrivate } from '@colyseus/core';
import { OPERATION, schema } from '@colyseus/schema';
import { MAX_AIM, MAX_PACKED, NEUTRAL } from '../../shared/core/input.ts';
import { type InputFrame, SLOT_FIELDS } from '../../shared/protocol/inputs.ts';
import { inputFields } from '../../shared/protocol/state.ts';

/** Colyseus tells clients this shape. */
export const InputState = schema(inputFields(), 'Input');

/** A frame lists the fields that have changed, each as a byte for the operation and the field's number, and a value. */
const FIELDS: { bytes: number; read(frame: Buffer, at: number): Partial<InputFrame>; empty: Partial<InputFrame> }[] = [
  { bytes: 1, read: (frame, at) => ({ x: Math.sign(frame.readInt8(at)) }), empty: { x: 0 } },
  { bytes: 1, read: (frame, at) => ({ y: Math.sign(frame.readInt8(at)) }), empty: { y: 0 } },
  { bytes: 1, read: (frame, at) => ({ fire: frame[at] > 0 }), empty: { fire: false } },
  { bytes: 2, read: (frame, at) => ({ aim: Math.min(frame.readUInt16LE(at), MAX_AIM) }), empty: { aim: 0 } },
  ...SLOT_FIELDS.map((name) => ({
    bytes: 2,
    read: (frame: Buffer, at: number) => ({ [name]: frame.readUInt16LE(at) > MAX_PACKED ? 0 : frame.readUInt16LE(at) }),
    empty: { [name]: 0 },
  })),
];
const FIELD_NUMBER = 63;

/**
 * Returns a function that passes on one client's input frames, in range, and says whether each was well formed.
 * Colyseus's own decoder builds a schema instance for every input, which costs more than simulating the game, and it
 * writes to the console when a frame is malformed. This acknowledges them in its private queue, hence the pinned version.
 */
export function inputReader(client: Client, onInput: (input: InputFrame) => void): (frame: Buffer) => boolean {
  let input: InputFrame = NEUTRAL;
  return (frame) => {
    for (let at = 1, count = 0; at < frame.length; count++) {
      const field = FIELDS[frame[at] & FIELD_NUMBER];
      const deleted = (frame[at++] & ~FIELD_NUMBER) === OPERATION.DELETE;
      if (!field || count === FIELDS.length || (!deleted && at + field.bytes > frame.length)) return false;
      input = { ...input, ...(deleted ? field.empty : field.read(frame, at)) };
      if (!deleted) at += field.bytes;
    }
    const queue = (client as Client & ClientPrivate)._inputBuffer;
    if (queue) queue.consumedCount++;
    onInput(input);
    return true;
  };
}
