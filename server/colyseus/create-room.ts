// What a new room or party needs: a code that nobody else has, and its seeds and ids.
import { randomInt } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import type { LevelSet } from '../../shared/match/setup.ts';
import type { NewRoom } from '../../shared/protocol/requests.ts';
import { CODE_LENGTH, CODE_LETTERS } from '../../shared/protocol/room-code.ts';
import type { Generators } from '../rooms/new-match.ts';
import { randomText } from '../secrets.ts';

export const ROOM_TYPE = 'arcade';
export const PARTY_TYPE = 'party';

/** `isFinal` is for a party's final, which the party runs. `organiserKey` is a hash. */
export type RoomRequest = NewRoom & {
  isFinal?: true;
  organiserKey?: string;
  levels?: { hash: string; set: LevelSet; savedId: string };
};

/** Long enough for the room to be listed. A crash in between leaves the claim to expire. */
const CLAIM_SECONDS = 60;
const ID_LETTERS = 'bcdfghjkmnpqrstvwxz23456789';
const ID_LENGTH = 14;

export const realGenerators: Generators = {
  seed: () => randomInt(2 ** 32),
  matchId: () => randomText(ID_LETTERS, ID_LENGTH),
  now: () => new Date(),
};

const isFirstClaim = async (key: string): Promise<boolean> =>
  (await matchMaker.presence.hincrbyex(key, 'claims', 1, CLAIM_SECONDS)) === 1;

/** Colyseus would let two rooms take one custom id without a word, so a code is claimed atomically first. */
export async function claimCode(draw = (): string => randomText(CODE_LETTERS, CODE_LENGTH)): Promise<string> {
  for (;;) {
    const code = draw();
    if ((await isFirstClaim(`code:${code}`)) && !(await matchMaker.driver.has(code))) return code;
  }
}

/** When the process that Colyseus asks for a room is slow, it also asks this one. Only the first may build it. */
export const claimBuilding = (code: string): Promise<boolean> => isFirstClaim(`building:${code}`);
