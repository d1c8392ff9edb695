import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/ui';
import { Button, IconButton } from '../Button.tsx';

/** Opens the Settings sheet, which is fetched at the first press. */
export function SettingsButton({ asIcon }: { asIcon?: boolean }): JSX.Element {
  const [sheet, setSheet] = useState<JSX.Element>();
  async function open(): Promise<void> {
    const { Settings } = await import('./Settings.tsx').catch(() => Promise.reject(new Error(t.offline())));
    setSheet(<Settings onClose={() => setSheet(undefined)} />);
  }
  return (
    <>
      {asIcon ? (
        <IconButton icon="settings" label={common.settings()} onClick={open} />
      ) : (
        <Button onClick={open}>{common.settings()}</Button>
      )}
      {sheet}
    </>
  );
}
