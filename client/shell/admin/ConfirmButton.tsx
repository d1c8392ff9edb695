import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../parts/Dialog.tsx';
import { showToast } from '../parts/Toast.tsx';

interface Props {
  /** Such as "Remove". */
  verb: string;
  /** What it is done to. */
  what: string;
  consequence: string;
  onConfirm(): Promise<unknown>;
}

/** A button for something that cannot be undone. */
export function ConfirmButton({ verb, what, consequence, onConfirm }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="small" aria-label={`${verb} ${what}`} onClick={() => setAsking(true)}>
        {verb}
      </button>
      {asking && (
        <Dialog title="Are you sure?" onClose={() => setAsking(false)}>
          <p>
            {verb} {what}? {consequence}
          </p>
          <form method="dialog" class="actions">
            <button type="submit">Cancel</button>
            <button type="submit" class="primary" onClick={() => onConfirm().catch(showToast)}>
              Yes, {verb.toLowerCase()}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
