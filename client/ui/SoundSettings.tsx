import './sound-settings.css';
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { vibrate } from '../kit/vibration.ts';
import { effectsVolume, musicVolume, muted, vibration } from '../storage/preferences.ts';
import { Switch } from './Choice.tsx';
import { jingle } from './jingles.ts';

function Volume({ label, volume, onSet }: { label: string; volume: Signal<number>; onSet?(): void }): JSX.Element {
  return (
    <label class="volume">
      {label}
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={volume.value}
        disabled={muted.value}
        onInput={(event) => (volume.value = event.currentTarget.valueAsNumber)}
        onChange={onSet}
      />
    </label>
  );
}

/** This browser's sound and vibration. Children are further switches for the same row. */
export function SoundSettings({ children }: { children?: JSX.Element }): JSX.Element {
  function setVibration(on: boolean): void {
    vibration.value = on;
    vibrate(0.5);
  }
  return (
    <>
      <div class="switches">
        <Switch label="Sound" on={!muted.value} onChange={(on) => (muted.value = !on)} />
        <Switch label="Vibration" on={vibration.value} onChange={setVibration} />
        {children}
      </div>
      <div class="volumes">
        <Volume label="Music" volume={musicVolume} />
        <Volume label="Effects" volume={effectsVolume} onSet={() => jingle('go')} />
      </div>
    </>
  );
}
