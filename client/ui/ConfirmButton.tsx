import type { JSX } from 'preact';
import common from '#text/common';
import t from '#text/ui';
import type { ButtonProps } from './Button.tsx';
import { CloseButton, Dialog, DialogActions, DialogButton } from './Dialog.tsx';

interface Props extends ButtonProps {
  /** What would happen. */
  warning: string;
  /** The button that goes ahead, such as "Yes, leave". */
  confirm: string;
  onConfirm(): void;
}

/** A button for something that cannot be undone. It asks first. */
export function ConfirmButton({ warning, confirm, onConfirm, ...button }: Props): JSX.Element {
  const question = (close: () => void): JSX.Element => (
    <Dialog title={t.areYouSure()} onClose={close}>
      <p>{warning}</p>
      <DialogActions>
        <CloseButton>{common.cancel()}</CloseButton>
        <CloseButton kind="primary" onClick={onConfirm}>
          {confirm}
        </CloseButton>
      </DialogActions>
    </Dialog>
  );
  return <DialogButton {...button} dialog={question} />;
}
