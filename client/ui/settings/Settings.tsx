import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import common from '#text/common';
import t from '#text/settings';
import { inSettings } from '../../controls/bindings.ts';
import { Dialog, Done } from '../Dialog.tsx';
import { LanguageChoice } from '../LanguageChoice.tsx';
import { ControlSettings } from './ControlSettings.tsx';
import { SoundSettings } from './SoundSettings.tsx';

/** What this browser keeps for its players. It is the same on every page. */
export function Settings({ onClose }: { onClose(): void }): JSX.Element {
  useLayoutEffect(() => {
    inSettings.current = true;
    return () => {
      inSettings.current = false;
    };
  }, []);
  return (
    <Dialog wide title={common.settings()} onClose={onClose}>
      <SoundSettings />
      <LanguageChoice />
      <ControlSettings />
      {document.documentElement.lang !== 'en' && <small>{t.correct()}</small>}
      <Done />
    </Dialog>
  );
}
