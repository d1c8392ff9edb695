// What a page does only while someone can see it.

/** Calls `work` now, and whenever the tab is shown again, but never while it is hidden. Returns what stops it. */
export function whenShown(work: () => void): () => void {
  const run = (): unknown => document.hidden || work();
  document.addEventListener('visibilitychange', run);
  run();
  return () => document.removeEventListener('visibilitychange', run);
}
