import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './Dialog.tsx';

interface Props {
  label: string;
  /** For screen readers, where several buttons have the same label. */
  fullLabel?: string;
  /** What would happen. */
  warning: string;
  /** Follows "Yes, ". */
  verb: string;
  small?: boolean;
  onConfirm(): void;
}

/** A button for something that cannot be undone. It asks first. */
export function ConfirmButton({ label, fullLabel, warning, verb, small, onConfirm }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={small ? 'small' : ''} aria-label={fullLabel} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title="Are you sure?" onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <form method="dialog" class="actions">
            <button type="submit">Cancel</button>
            <button type="submit" class="primary" onClick={onConfirm}>
              Yes, {verb}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
