// A room or a party has two codes of the same form. Colyseus knows it by its watch code, which every client is told as
// the `roomId`. Its own code is the secret that makes someone a member.
import { matchMaker } from '@colyseus/core';
import { CODE_LENGTH, CODE_LETTERS } from '../../shared/protocol/room-code.ts';
import { randomText } from '../core/secrets.ts';

export interface Codes {
  code: string;
  watchCode: string;
}

/** Long enough for the room to be listed. A crash in between leaves the claim to expire. */
const CLAIM_SECONDS = 60;
/** A room publishes its codes every second. Those of one that has gone expire. */
const PUBLISHED_SECONDS = 10;

/** The watch code of each room in this process, by its own code. */
export const localWatchCodes = new Map<string, string>();

const isFirstClaim = async (key: string): Promise<boolean> =>
  (await matchMaker.presence.hincrbyex(key, 'claims', 1, CLAIM_SECONDS)) === 1;

/** Lets every process find the room by its own code. */
export async function publishCodes({ code, watchCode }: Codes): Promise<void> {
  await matchMaker.presence.setex(`watch-code:${code}`, watchCode, PUBLISHED_SECONDS);
}

/** The id that Colyseus has for the room with this code, of either kind, if there is such a room. */
export const roomIdOf = async (code: string): Promise<string> =>
  (await matchMaker.presence.get(`watch-code:${code}`)) ?? code;

/** Colyseus would let two rooms take one custom id without a word, so a code is claimed atomically first. */
export async function claimCode(draw = (): string => randomText(CODE_LETTERS, CODE_LENGTH)): Promise<string> {
  for (;;) {
    const code = draw();
    if ((await isFirstClaim(`code:${code}`)) && !(await matchMaker.driver.has(await roomIdOf(code)))) return code;
  }
}

/** They are drawn apart, so that nothing can be worked out from the watch code. */
export const claimCodes = async (): Promise<Codes> => ({ code: await claimCode(), watchCode: await claimCode() });

/** When the process that Colyseus asks for a room is slow, it also asks this one. Only the first may build it. */
export const claimBuilding = (code: string): Promise<boolean> => isFirstClaim(`building:${code}`);
