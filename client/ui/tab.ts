// What a page asks of the browser's tab: the whole screen, a title, and to stay awake.

import { useEffect } from 'preact/hooks';
import { ARCADE_NAME } from '../net/site.ts';
import { allows, noteBlocked } from '../storage/blocked.ts';
import { useListeners } from './listeners.ts';

export function toggleFullScreen(): void {
  void allows('fullScreen', () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${ARCADE_NAME}` : ARCADE_NAME;
  }, [title]);
}

/** Keeps the screen on while `wanted`, where the browser can. */
export function useWakeLock(wanted: boolean): void {
  useListeners(
    (signal) => {
      if (!wanted) return;
      let lock: WakeLockSentinel | undefined;
      const isHeld = (): boolean => lock?.released === false;
      const hold = async (event?: Event): Promise<void> => {
        if (document.hidden || isHeld()) return;
        const isGesture = event?.type === 'pointerup';
        const granted = await navigator.wakeLock
          ?.request('screen')
          .catch(() => void (isGesture && noteBlocked('wakeLock')));
        if (signal.aborted || isHeld()) void granted?.release();
        else lock = granted;
      };
      // Safari grants the lock only during a gesture, and every browser takes it back from a hidden page.
      for (const name of ['visibilitychange', 'pointerup', 'keydown'])
        document.addEventListener(name, hold, { signal });
      signal.addEventListener('abort', () => lock?.release());
      void hold();
    },
    [wanted],
  );
}
