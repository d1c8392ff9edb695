import type { JSX } from 'preact';
import common from '#text/common';
import { DialogButton, type DialogButtonProps } from './Dialog.tsx';
import { TextForm } from './TextForm.tsx';

interface Props extends Partial<DialogButtonProps> {
  name: string;
  /** If it rejects, the dialog stays and says why. */
  onRename(typed: string): Promise<unknown>;
}

/** Asks for a new name. Children go above the box. */
export const RenameButton = ({ name, onRename, children, ...button }: Props): JSX.Element => (
  <DialogButton kind="small" label={common.rename()} heading={common.rename()} {...button}>
    {children}
    <TextForm
      focused
      closes
      label={common.name()}
      action={common.save()}
      initial={name}
      maxLength={200}
      onSubmit={onRename}
    />
  </DialogButton>
);
