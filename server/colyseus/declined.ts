// A process that will not take a room. Between processes Colyseus passes on only an error's message, so that is a code.
import { Refusal } from '../core/refusal.ts';

const REASONS = { full: 'arcadeFull', draining: 'restarting', duplicate: 'arcadeSlow' } as const;

type DeclineCode = keyof typeof REASONS;

/** To be thrown while a room is being created. */
export const declined = (code: DeclineCode): Error => new Error(code);

/** Undefined for any other error. */
export function declineCodeOf(error: unknown): DeclineCode | undefined {
  const { message } = error as Error;
  return Object.hasOwn(REASONS, message) ? (message as DeclineCode) : undefined;
}

export const refusalFor = (code: DeclineCode): Refusal => new Refusal(REASONS[code]);
