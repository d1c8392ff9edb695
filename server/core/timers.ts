import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from './refusal.ts';

const PATIENCE_MS = 4000;

type Silence = 'databaseAway' | 'clusterSilent' | 'roomMoving' | 'quickPlaySilent';

/** Gives up on `work` if it is not done in time, and refuses for `reason`. */
export async function withTimeout<T>(work: Promise<T>, reason: Silence, ms = PATIENCE_MS): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Refusal(reason)), ms);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Runs `work` now and then `ms` after each run ends, until `signal` aborts. */
export async function repeat(
  ms: number,
  signal: AbortSignal,
  work: () => Promise<unknown>,
  onError: (error: unknown) => void,
): Promise<void> {
  while (!signal.aborted) {
    // What fails because the process is stopping is not worth a report.
    await work().catch((error: unknown) => signal.aborted || onError(error));
    await sleep(ms, undefined, { signal }).catch(() => {});
  }
}
