import type { Request } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { CodeKind } from '../../shared/protocol/api.ts';
import { readCode } from '../../shared/protocol/room-code.ts';
import { findRoom } from '../colyseus/directory.ts';
import type { Listing } from '../colyseus/listing.ts';
import { Refusal } from '../core/refusal.ts';
import type { Services } from '../process/services.ts';
import { addressOf, perMinute } from './limits.ts';

/** For how long an address stays known to a room that it has found. */
const KNOWN_SECONDS = 3600;

/** For a stranger, who asked by the watch code, `code` is that too. So no route can give the room's own code away. */
export interface FoundRoom extends Listing {
  stranger: boolean;
}

interface LookUp {
  /** The server itself has just handed out this code. */
  given?: boolean;
  /** The watch code finds the room also while it is unlisted. */
  evenUnlisted?: boolean;
}

export type RoomFinder = (request: Request, typed: string, how?: LookUp) => Promise<FoundRoom>;

export const kindOf = ({ stranger, party }: FoundRoom): CodeKind => (stranger ? 'watch' : party ? 'party' : 'room');

/** The code that lists give for a room. */
export const publicCodeOf = ({ code, watchCode, summary }: Listing): string => (summary?.open ? code : watchCode);

/**
 * Every look-up of a code goes through this. After too many wrong ones, right ones are refused too, or guessing would
 * still work. Codes that anyone can read in the list, and those that the address had already found, go on working, so
 * one guesser cannot lock out an office.
 */
export function roomFinder(services: Services): RoomFinder {
  const { WRONG_CODES_PER_MINUTE, CREATE_PASSWORD } = services.settings;
  const wrong = perMinute(WRONG_CODES_PER_MINUTE, 'tooManyWrongCodes');
  const known = new RateLimiterMemory({ points: 1, duration: KNOWN_SECONDS });
  return async (request, typed, { given = false, evenUnlisted = false } = {}) => {
    const code = readCode(typed) ?? '';
    const room = code ? await findRoom(code, services) : undefined;
    const stranger = code !== room?.code;
    const knownAs = (each: string): string => `${addressOf(request)} ${each}`;
    const familiar = (await known.get(knownAs(code))) !== null;
    if (!room || (stranger && !room.watchable && !evenUnlisted)) {
      if (code && !familiar) await wrong.spend(request);
      throw new Refusal('noSuchRoom');
    }
    if (!familiar) {
      const isPublic = room.shown && !CREATE_PASSWORD && (stranger || code === publicCodeOf(room));
      if (!isPublic && !given) await wrong.check(request);
      // The SDK reconnects by the watch code, whichever code it joined by.
      for (const each of [code, room.watchCode]) await known.set(knownAs(each), 1, KNOWN_SECONDS);
    }
    return { ...room, code, stranger };
  };
}
