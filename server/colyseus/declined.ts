// A process that will not take a room. Between processes Colyseus passes on only an error's message, so that is a code.
import { Refusal } from '../core/refusal.ts';

const REFUSALS = {
  full: () => new Refusal('full', 'This arcade is full just now. Try again in a minute.'),
  draining: () => new Refusal('unavailable', 'The arcade is restarting. Try again shortly.'),
  duplicate: () => new Refusal('unavailable', 'The arcade is slow just now. Try again shortly.'),
};

export type DeclineCode = keyof typeof REFUSALS;

/** To be thrown while a room is being created. */
export const declined = (code: DeclineCode): Error => new Error(code);

/** Undefined for any other error. */
export function declineCodeOf(error: unknown): DeclineCode | undefined {
  const { message } = error as Error;
  return Object.hasOwn(REFUSALS, message) ? (message as DeclineCode) : undefined;
}

export const refusalFor = (code: DeclineCode): Refusal => REFUSALS[code]();
