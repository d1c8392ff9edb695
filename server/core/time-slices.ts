// Long work on the thread that runs the rooms, cut into slices so that no tick waits for it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Steps } from '../../shared/core/steps.ts';

const SLICE_MS = 2;

let lastSlice = Promise.resolve();
let spentMs = 0;

/** The time that slices have taken since start-up. */
export const slicedMs = (): number => spentMs;

/** However many are waiting, each turn of the event loop lets one go on, so ticks run between them. */
export function nextSlice(): Promise<void> {
  lastSlice = lastSlice.then(() => nextTurn());
  return lastSlice;
}

export async function runInSlices<T>(steps: Steps<T>): Promise<T> {
  for (;;) {
    await nextSlice();
    const began = performance.now();
    let step = steps.next();
    while (!step.done && performance.now() - began < SLICE_MS) step = steps.next();
    spentMs += performance.now() - began;
    if (step.done) return step.value;
  }
}
