/** Leaves a frame or so between one task and the next. */
const GAP_MS = 16;

/**
 * Prepares `items` one at a time between frames, as all at once would stall a slow phone. The function that this
 * returns stops it early.
 */
export function prepareGradually<T>(items: Iterable<T>, prepare: (item: T) => unknown): () => void {
  const waiting = [...items].reverse();
  const timer = setInterval(() => {
    if (waiting.length > 0) prepare(waiting.pop() as T);
    else clearInterval(timer);
  }, GAP_MS);
  return () => clearInterval(timer);
}
