import type { Request } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { readCode } from '../../shared/protocol/room-code.ts';
import { findRoom, type ListedRoom } from '../colyseus/directory.ts';
import { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';

/** For how long an address stays known to a room that it has found. */
const KNOWN_SECONDS = 3600;

/** Whom a limit counts against. One IPv6 customer has a whole /64. */
function addressOf({ ip = '' }: Request): string {
  if (!ip.includes(':') || ip.includes('.')) return ip;
  const [head, tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

export interface Limit {
  /** Counts one, and refuses it if that is too many. */
  spend(request: Request): Promise<void>;
  /** Refuses if all are spent, without counting. */
  check(request: Request): Promise<void>;
}

export function perMinute(points: number, what: string): Limit {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  const refuse = (): never => {
    throw new Refusal(
      'too_fast',
      `Too many ${what} from your address (the limit is ${points} a minute). Wait a minute.`,
    );
  };
  return {
    spend: (request) => limiter.consume(addressOf(request)).then(() => {}, refuse),
    check: async (request) => {
      if ((await limiter.get(addressOf(request)))?.remainingPoints === 0) refuse();
    },
  };
}

/** `given` says that the server itself has just handed out this code. */
export type RoomFinder = (request: Request, typed: string, given?: boolean) => Promise<ListedRoom>;

/**
 * Every look-up of a code goes through this. After too many wrong ones, right ones are refused too, or guessing would
 * still work. Listed rooms and those that the address had already found stay open, so one guesser cannot lock out an
 * office.
 */
export function roomFinder(services: Services): RoomFinder {
  const wrong = perMinute(services.settings.WRONG_CODES_PER_MINUTE, 'wrong room codes');
  const known = new RateLimiterMemory({ points: 1, duration: KNOWN_SECONDS });
  return async (request, typed, given = false) => {
    const code = readCode(typed);
    const room = code ? await findRoom(code, services) : undefined;
    const pair = `${addressOf(request)} ${code}`;
    const familiar = (await known.get(pair)) !== null;
    if (!room) {
      if (code && !familiar) await wrong.spend(request);
      throw new Refusal('not_found', 'There is no room with that code. It may have closed.');
    }
    if (!familiar && !room.shown && !given) await wrong.check(request);
    if (!familiar) await known.set(pair, 1, KNOWN_SECONDS);
    return room;
  };
}
