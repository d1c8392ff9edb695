import type { Request, RequestHandler } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refusal } from '../core/refusal.ts';
import { customerOf } from '../network/ip.ts';

export const addressOf = ({ ip = '' }: Request): string => customerOf(ip);

type TooMany = `tooMany${'Requests' | 'Rooms' | 'Sets' | 'WrongCodes' | 'WrongTokens' | 'WrongPasswords'}`;

export interface Limit {
  /** Counts one, and refuses it if that is too many. */
  spend(request: Request): Promise<void>;
  /** Refuses if all are spent, without counting. */
  check(request: Request): Promise<void>;
}

export function perMinute(points: number, reason: TooMany): Limit {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  const refuse = (): never => {
    throw new Refusal(reason, { limit: points });
  };
  return {
    spend: (request) => limiter.consume(addressOf(request)).then(() => {}, refuse),
    check: async (request) => {
      if ((await limiter.get(addressOf(request)))?.remainingPoints === 0) refuse();
    },
  };
}

/** Counts each request that passes. */
export function counting(limit: Limit): RequestHandler {
  return (request, _response, next) => limit.spend(request).then(() => next());
}
