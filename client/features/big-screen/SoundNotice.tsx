import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/screen';
import { audioContext } from '../../kit/sound.ts';
import { muted } from '../../storage/preferences.ts';
import { useListeners } from '../../ui/listeners.ts';
import { Icon } from '../../ui/Pixels.tsx';
import s from './SoundNotice.module.css';

/** Browsers play no sound until a page has been touched, and a big screen that phones run may never be. */
export function SoundNotice(): JSX.Element | null {
  const [state, setState] = useState(audioContext?.state);
  useListeners((signal) => {
    audioContext?.addEventListener('statechange', () => setState(audioContext?.state), { signal });
  }, []);
  if (!state || state === 'running' || muted.value) return null;
  return (
    <p class={s.notice} role="status">
      <Icon name="muted" />
      {t.silent()}
    </p>
  );
}
