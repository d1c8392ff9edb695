import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/record';
import { dayOf } from '../../../shared/protocol/daily.ts';
import { Button } from '../../ui/Button.tsx';
import { FilePicker } from '../../ui/FilePicker.tsx';
import { Problem, Stack } from '../../ui/Layout.tsx';
import { useLoaded } from '../../ui/loading.ts';
import { saveFile } from '../../ui/save-file.ts';
import shared from '../../ui/shared.module.css';
import { showToast } from '../../ui/Toast.tsx';

/** Saves the record to a file, and adds a file to it. */
export function RecordFile({ onChange }: { onChange(): void }): JSX.Element | null {
  // The page does not wait for this, which brings the schema library.
  const { value: files } = useLoaded(() => import('../../storage/record-file.ts'), []);
  const [problem, setProblem] = useState('');
  if (!files) return null;
  const save = (): void =>
    saveFile(new Blob([files.writeRecord()], { type: 'application/json' }), `2up-record-${dayOf(new Date())}.json`);
  const load = async (file: File): Promise<void> => {
    setProblem('');
    await files.loadRecord(file).then(
      () => showToast(t.file.loaded()),
      (error: Error) => setProblem(error.message),
    );
    // The editor listens for this, which a browser sends only to other tabs.
    dispatchEvent(new StorageEvent('storage'));
    onChange();
  };
  return (
    <Stack>
      <div class={shared.wrappingRow}>
        <Button onClick={save}>{t.file.save()}</Button>
        <FilePicker label={t.file.load()} onFile={load} />
        <small>{t.file.why()}</small>
      </div>
      <Problem text={problem} />
    </Stack>
  );
}
