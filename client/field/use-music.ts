import { useEffect, useMemo, useState } from 'preact/hooks';
import { musicVolume, muted } from '../storage/preferences.ts';
import { useLatest, useListeners } from '../ui/listeners.ts';
import { useLoaded } from '../ui/loading.ts';

interface Options {
  paused?: boolean;
  /** From 0 to 1. It is asked once a bar. */
  intensity?(): number;
}

/** Plays one of `TUNES` while the component lives and the tab shows. Nothing is fetched until it would be heard. */
export function useMusic(tune: string | undefined, { paused, intensity }: Options = {}): void {
  const [hidden, setHidden] = useState(document.hidden);
  useListeners((signal) => {
    document.addEventListener('visibilitychange', () => setHidden(document.hidden), { signal });
  }, []);
  const wanted = tune !== undefined && !muted.value && musicVolume.value > 0;
  const { value: music } = useLoaded(() => (wanted ? import('../music/player.ts') : undefined), [wanted]);
  const latest = useLatest(intensity);
  const player = useMemo(
    () => (music && tune ? new music.MusicPlayer(tune, () => latest.current?.() ?? 0) : undefined),
    [music, tune],
  );
  // A match's tune is paused through the countdown, which is usually time enough to get it ready.
  useEffect(() => player?.prepare(), [player]);
  useEffect(() => (hidden || paused ? undefined : player?.play()), [player, paused, hidden]);
}
