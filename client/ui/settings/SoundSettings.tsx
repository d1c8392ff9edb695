import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import t from '#text/ui';
import { vibrate } from '../../controls/vibration.ts';
import { effectsVolume, musicVolume, muted, vibration } from '../../storage/preferences.ts';
import { Switch, Switches } from '../Choice.tsx';
import { jingle } from '../jingles.ts';
import s from './SoundSettings.module.css';

function Volume({ label, volume, onSet }: { label: string; volume: Signal<number>; onSet?(): void }): JSX.Element {
  const id = useId();
  return (
    <>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={0}
        max={100}
        step={5}
        value={volume.value}
        disabled={muted.value}
        onInput={(event) => (volume.value = event.currentTarget.valueAsNumber)}
        onChange={onSet}
      />
    </>
  );
}

export function SoundSettings(): JSX.Element {
  function setVibration(on: boolean): void {
    vibration.value = on;
    vibrate(0.5);
  }
  return (
    <>
      <Switches>
        <Switch label={t.sound.on()} on={!muted.value} onChange={(on) => (muted.value = !on)} />
        <Switch label={t.sound.vibration()} on={vibration.value} onChange={setVibration} />
      </Switches>
      <div class={s.volumes}>
        <Volume label={t.sound.music()} volume={musicVolume} />
        <Volume label={t.sound.effects()} volume={effectsVolume} onSet={() => jingle('go')} />
      </div>
    </>
  );
}
