// How a room comes to be: new, under a code that nobody else has, or rebuilt from the journal.
import { randomInt } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import type { NewRoom } from '../../shared/protocol/requests.ts';
import { CODE_LENGTH, CODE_LETTERS } from '../../shared/protocol/room-code.ts';
import { readStoredRoom } from '../persistence/stored-room.ts';
import { newConfig } from '../rooms/config.ts';
import type { Generators } from '../rooms/new-match.ts';
import { Room, type RoomDependencies } from '../rooms/room.ts';
import { rebuild } from '../rooms/snapshot.ts';
import { randomText } from '../secrets.ts';
import type { StoredRoom } from '../store/journal.ts';

export const ROOM_TYPE = 'arcade';

export type RoomOrigin = { request: NewRoom } | { stored: StoredRoom };

/** Long enough for the room to be listed. A crash in between leaves the claim to expire. */
const CLAIM_SECONDS = 60;
const ID_LETTERS = 'bcdfghjkmnpqrstvwxz23456789';
const ID_LENGTH = 14;

export const realGenerators: Generators = {
  seed: () => randomInt(2 ** 32),
  matchId: () => randomText(ID_LETTERS, ID_LENGTH),
  today: () => new Date().toISOString().slice(0, 10),
};

/** Colyseus would let two rooms take one custom id without a word, so a code is claimed atomically first. */
export async function claimCode(draw = (): string => randomText(CODE_LETTERS, CODE_LENGTH)): Promise<string> {
  for (;;) {
    const code = draw();
    const claims = await matchMaker.presence.hincrbyex(`code:${code}`, 'claims', 1, CLAIM_SECONDS);
    if (claims === 1 && !(await matchMaker.driver.has(code))) return code;
  }
}

export async function buildRoom(
  origin: RoomOrigin,
  deps: RoomDependencies,
): Promise<{ code: string; epoch: number; room: Room }> {
  if ('request' in origin) {
    const room = new Room(newConfig(origin.request, deps.games), deps);
    room.reset(origin.request);
    return { code: await claimCode(), epoch: 0, room };
  }
  const { code, epoch } = origin.stored;
  return { code, epoch, room: rebuild(...readStoredRoom(origin.stored), deps) };
}
