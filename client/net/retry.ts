// Which failures on the way into a room are tried again, and how soon.
import t from '#text/net';
import type { RequestError } from './site.ts';

type Code = RequestError['code'];

const RETRY_MS = [0, 250, 500, 1000];

/** What is said while a request is tried again. Any other refusal is final. */
export const RETRYING: Partial<Record<Code, () => string>> = t.retrying;

export function waitToRetry(code: Code, attempt: number): Promise<void> {
  // Spread out, so that a crowd does not come back all at once.
  const pause = code === 'too_fast' ? 10_000 : (RETRY_MS[attempt] ?? 1000) * (1 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, pause));
}
