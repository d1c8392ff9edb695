// Which failures on the way into a room are tried again, and how soon.
import type { RequestError } from './site.ts';

type Code = RequestError['code'];

const RETRY_MS = [0, 250, 500, 1000];

/** What is said while a request is tried again. Any other refusal is final. */
export const RETRYING: Partial<Record<Code, string>> = {
  unreachable: 'The arcade cannot be reached. Trying again…',
  unavailable: 'The room is moving, or the arcade restarting. Trying again…',
  full: 'It is full just now. Trying again…',
  too_fast: 'Too many have tried to join from this network. Trying again…',
  internal: 'Something went wrong on the server. Trying again…',
};

export function waitToRetry(code: Code, attempt: number): Promise<void> {
  // Spread out, so that a crowd does not come back all at once.
  const pause = code === 'too_fast' ? 10_000 : (RETRY_MS[attempt] ?? 1000) * (1 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, pause));
}
