// Which failures on the way into a room are tried again, and how soon.
import t from '#text/net';
import type { RequestError } from './site.ts';

type Code = RequestError['code'];

const RETRY_MS = [0, 250, 500, 1000];

/** What is said while a request is tried again. Any other refusal is final. */
export const RETRYING: Partial<Record<Code, () => string>> = t.retrying;

function pauseAfter(code: Code, attempt: number): number {
  // Spread out, so that a crowd does not come back all at once.
  return code === 'too_fast' ? 10_000 : (RETRY_MS[attempt] ?? 1000) * (1 + Math.random() / 2);
}

/** Repeats `work` until it succeeds, or rejects with a final refusal. `onTrouble` hears of each other failure. */
export async function keepTrying<T>(work: () => Promise<T>, onTrouble: (text: string, code: Code) => void): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const { code = 'unreachable' } = error as RequestError;
      const retrying = RETRYING[code];
      if (!retrying) throw error;
      onTrouble(retrying(), code);
      await new Promise((resolve) => setTimeout(resolve, pauseAfter(code, attempt)));
    }
  }
}
