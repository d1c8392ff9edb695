// What this browser, or a policy that it is under, has refused. The rest works, and `ui/Toast.tsx` names each refusal.
import { signal } from '@preact/signals';

export type Feature =
  'storage' | 'gamepads' | 'vibration' | 'wakeLock' | 'fullScreen' | 'sound' | 'sharing' | 'clipboard';

/** Someone has pressed a button for these, so every refusal gets an answer. The others are named once. */
const ASKED_FOR: Feature[] = ['fullScreen', 'sharing', 'clipboard'];
const named = new Set<Feature>();

/** The refusals that are to be shown now. */
export const blocked = signal<Feature[]>([]);

export function noteBlocked(feature: Feature): void {
  if (named.has(feature) && !ASKED_FOR.includes(feature)) return;
  named.add(feature);
  // It may be found during a render.
  queueMicrotask(() => {
    blocked.value = [...new Set([...blocked.peek(), feature])];
  });
}

/** What `use` returns, or undefined if the browser refuses. */
export function attempt<T>(feature: Feature, use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return void noteBlocked(feature);
  }
}

/** Whether the browser allowed it. Closing its own dialog is no refusal, nor is a second press while that is open. */
export async function allows(feature: Feature, use: () => Promise<unknown>): Promise<boolean> {
  try {
    await use();
  } catch (error) {
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return true;
    noteBlocked(feature);
    return false;
  }
  return true;
}
