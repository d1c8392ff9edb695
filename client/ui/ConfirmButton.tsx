import type { JSX, TargetedMouseEvent } from 'preact';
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

const close = ({ currentTarget }: TargetedMouseEvent<HTMLButtonElement>): void =>
  currentTarget.closest('dialog')?.close();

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
          {/* Not a form, as the button may be inside one. */}
          <div class="actions">
            <button type="button" onClick={close}>
              Cancel
            </button>
            <button
              type="button"
              class="primary"
              onClick={(event) => {
                close(event);
                onConfirm();
              }}
            >
              Yes, {verb}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
