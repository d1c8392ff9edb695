import type { JSX } from 'preact';
import t from '#text/settings';
import { autoFire } from '../../storage/preferences.ts';
import { Switch } from '../Choice.tsx';

export const ControlSettings = (): JSX.Element => (
  <Switch label={t.autoFire()} on={autoFire.value} onChange={(on) => (autoFire.value = on)} />
);
