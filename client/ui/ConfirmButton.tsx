import type { JSX } from 'preact';
import common from '#text/common';
import t from '#text/ui';
import type { ButtonProps } from './Button.tsx';
import { CloseButton, DialogActions, DialogButton } from './Dialog.tsx';

interface Question {
  /** What would happen. */
  warning: string;
  /** The button that goes ahead, such as "Yes, leave". */
  confirm: string;
  onConfirm(): unknown;
}

/** What a dialog asks before something that cannot be undone. The focus starts on Cancel, unless a yes is `expected`. */
export const Confirm = ({ warning, confirm, onConfirm, expected }: Question & { expected?: true }): JSX.Element => (
  <>
    <p>{warning}</p>
    <DialogActions>
      <CloseButton>{common.cancel()}</CloseButton>
      <CloseButton kind="primary" data-default-focus={expected} onClick={onConfirm}>
        {confirm}
      </CloseButton>
    </DialogActions>
  </>
);

/** A button that asks first. */
export const ConfirmButton = ({
  warning,
  confirm,
  onConfirm,
  ...button
}: Question & ButtonProps & { label: string }): JSX.Element => (
  <DialogButton {...button} heading={t.areYouSure()}>
    <Confirm {...{ warning, confirm, onConfirm }} />
  </DialogButton>
);
