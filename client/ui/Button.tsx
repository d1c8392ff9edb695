import type { ComponentProps, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import common from '#text/common';
import s from './Button.module.css';
import { classes } from './classes.ts';
import type { ICONS } from './icons.ts';
import { Icon } from './Pixels.tsx';
import { showToast } from './Toast.tsx';

/** A page has one `primary` button: its next step. A `link` looks like one. */
export type ButtonKind = 'primary' | 'small' | 'link' | 'danger';

export type ButtonProps = ComponentProps<'button'> & { kind?: ButtonKind };

/** `work` as a click handler, and whether it is running. While its promise is pending clicks are ignored, and a failure is shown. */
export function useAction<A extends unknown[]>(work?: (...given: A) => unknown): [(...given: A) => void, boolean] {
  const [busy, setBusy] = useState(false);
  // A double click can come before the next render.
  const running = useRef(false);
  const setRunning = (now: boolean): void => {
    running.current = now;
    setBusy(now);
  };
  const run = (...given: A): void => {
    const outcome = running.current || work?.(...given);
    if (!(outcome instanceof Promise)) return;
    setRunning(true);
    void outcome.catch(showToast).finally(() => setRunning(false));
  };
  return [run, busy];
}

/** If `onClick` returns a promise, the button ignores presses until that settles, and shows its failure. */
export function Button({ kind, onClick, ...props }: ButtonProps): JSX.Element {
  const [press, busy] = useAction(onClick);
  return (
    <button
      type="button"
      {...props}
      class={classes(s.button, props.class)}
      data-kind={kind}
      aria-busy={busy || undefined}
      onClick={press}
    />
  );
}

/** A link that looks like a button. */
export const LinkButton = (props: ComponentProps<'a'>): JSX.Element => <a {...props} data-button />;

interface IconButtonProps extends ComponentProps<'button'> {
  icon: keyof typeof ICONS;
  label: string;
  /** For a row of a list. */
  small?: boolean;
}

export const IconButton = ({ icon, label, small, ...props }: IconButtonProps): JSX.Element => (
  <Button aria-label={label} title={label} {...props} class={classes(s.icon, small && s.small, props.class)}>
    <Icon name={icon} />
  </Button>
);

/** Within a button: the key that presses it. */
export const KeyHint = ({ name }: { name: string }): JSX.Element => (
  <span class={s.key} aria-hidden="true" translate={false}>
    {name}
  </span>
);

export const RemoveButton = ({ name, ...props }: { name: string; small?: boolean; onClick(): void }): JSX.Element => (
  <IconButton icon="close" label={common.removeName({ name })} {...props} />
);
