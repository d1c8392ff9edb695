import type { JSX, TargetedEvent } from 'preact';
import s from './forms.module.css';
import { useLatest, useListeners } from './listeners.ts';
import shared from './shared.module.css';

/** A button that picks a file. While it is shown, a file may also be dropped anywhere on the page. */
export function FilePicker({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  const latest = useLatest(onFile);
  useListeners((signal) => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (file && event.type === 'drop') latest.current(file);
    };
    addEventListener('dragover', take, { signal });
    addEventListener('drop', take, { signal });
  }, []);
  function picked({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    if (input.files?.[0]) onFile(input.files[0]);
    // Or picking the same file again, after mending it, would do nothing.
    input.value = '';
  }
  return (
    <label class={s.file} data-button>
      {label}
      <input type="file" class={shared.unseen} onChange={picked} />
    </label>
  );
}
