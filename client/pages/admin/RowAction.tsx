import type { JSX } from 'preact';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { showToast } from '../../ui/Toast.tsx';

interface Props {
  /** Such as "Remove". */
  verb: string;
  /** What it is done to. */
  what: string;
  consequence: string;
  onConfirm(): Promise<unknown>;
}

/** Does something to one row of a list, once the admin has confirmed it. */
export function RowAction({ verb, what, consequence, onConfirm }: Props): JSX.Element {
  return (
    <ConfirmButton
      kind="small"
      aria-label={`${verb} ${what}`}
      warning={`${verb} ${what}? ${consequence}`}
      confirm={`Yes, ${verb.toLowerCase()}`}
      onConfirm={() => onConfirm().catch(showToast)}
    >
      {verb}
    </ConfirmButton>
  );
}
