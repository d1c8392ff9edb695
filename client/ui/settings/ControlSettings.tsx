import type { JSX } from 'preact';
import t from '#text/settings';
import { SPEEDS } from '../../../shared/protocol/pacing.ts';
import { autoFire, speed, THUMBS, thumb } from '../../storage/preferences.ts';
import { Choice, Switch, Switches } from '../Choice.tsx';
import { DialogButton } from '../Dialog.tsx';
import { Remap } from './Remap.tsx';

export const ControlSettings = (): JSX.Element => (
  <>
    <Switches>
      <Switch label={t.autoFire()} on={autoFire.value} onChange={(on) => (autoFire.value = on)} />
      <DialogButton wide label={t.remap()} heading={t.remap()}>
        <Remap />
      </DialogButton>
    </Switches>
    <Choice
      label={t.thumbs.label()}
      value={thumb.value}
      options={THUMBS}
      name={(side) => t.thumbs[side]()}
      onChange={(side) => (thumb.value = side)}
    />
    {/* It is too long to stand beside its row on a big screen. */}
    <small aria-hidden="true">{t.speed.label()}</small>
    <Choice
      large
      label={t.speed.label()}
      value={speed.value}
      options={SPEEDS}
      name={(percent) => t.speed.percent({ percent })}
      onChange={(percent) => (speed.value = percent)}
    />
  </>
);
