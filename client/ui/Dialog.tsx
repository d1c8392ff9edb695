import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import common from '#text/common';
import { Button, type ButtonProps, IconButton } from './Button.tsx';
import { classes } from './classes.ts';
import s from './Dialog.module.css';
import { Actions } from './Layout.tsx';
import { focusFirstIn } from './navigation/focus.ts';
import { Toast } from './Toast.tsx';

interface Props {
  title: string;
  /** What changes while it is open would otherwise change its width on a big screen. */
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** For a browser with no <dialog> of its own, client/polyfills.ts sets this. */
export const dialogSupport: { prepare?(dialog: HTMLDialogElement): void } = {};

const closeAround = ({ currentTarget }: TargetedMouseEvent<HTMLButtonElement>): void =>
  currentTarget.closest('dialog')?.close();

/** It is open for as long as it is rendered. The focus starts on `data-default-focus`, or else on its first control. */
export function Dialog({ title, wide, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!dialog.current) return;
    dialogSupport.prepare?.(dialog.current);
    dialog.current.showModal();
    focusFirstIn(dialog.current);
  }, []);
  return (
    <dialog ref={dialog} class={classes(s.dialog, wide && s.wide)} aria-label={title} onClose={onClose}>
      <div class={s.head} data-dialog-head>
        <h2>{title}</h2>
        <IconButton icon="close" label={common.close()} onClick={closeAround} />
      </div>
      {children}
      {/* The page's own is behind the backdrop. */}
      <Toast />
    </dialog>
  );
}

/** A button that also closes the dialog that it is in. */
export function CloseButton({ onClick, ...props }: ButtonProps): JSX.Element {
  function press(event: TargetedMouseEvent<HTMLButtonElement>): unknown {
    closeAround(event);
    return onClick?.(event);
  }
  return <Button {...props} onClick={press} />;
}

/** The buttons that end a dialog. They stay in view while it scrolls. */
export const DialogActions = (props: { children: ComponentChildren }): JSX.Element => (
  <Actions {...props} class={s.end} />
);

/** Ends a dialog whose changes are made at once. Children are further buttons. */
export const Done = ({ children }: { children?: ComponentChildren }): JSX.Element => (
  <DialogActions>
    {children}
    <CloseButton kind="primary">{common.done()}</CloseButton>
  </DialogActions>
);

export interface DialogButtonProps extends ButtonProps, Pick<Props, 'wide'> {
  label: ComponentChildren;
  /** The dialog's title. */
  heading: string;
}

/** A button, and the dialog that it opens. Its children are in the dialog, and live only while that is open. */
export function DialogButton({ label, heading, wide, children, ...button }: DialogButtonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={heading} wide={wide} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
