import type { ComponentProps, JSX } from 'preact';
import s from './Button.module.css';
import { classes } from './classes.ts';
import { ICONS } from './icons.ts';
import { Pixels } from './Pixels.tsx';

/** A page has one `primary` button: its next step. A `link` looks like one. */
export type ButtonKind = 'primary' | 'small' | 'link' | 'danger';

export type ButtonProps = ComponentProps<'button'> & { kind?: ButtonKind };

export const Button = ({ kind, ...props }: ButtonProps): JSX.Element => (
  <button type="button" {...props} class={classes(s.button, props.class)} data-kind={kind} />
);

/** A link that looks like a button. */
export const LinkButton = (props: ComponentProps<'a'>): JSX.Element => <a {...props} data-button />;

interface IconButtonProps extends ComponentProps<'button'> {
  icon: keyof typeof ICONS;
  label: string;
  /** For a row of a list. */
  small?: boolean;
}

export const IconButton = ({ icon, label, small, ...props }: IconButtonProps): JSX.Element => (
  <button
    type="button"
    aria-label={label}
    title={label}
    {...props}
    class={classes(s.icon, small && s.small, props.class)}
  >
    <Pixels art={ICONS[icon]} />
  </button>
);

/** Within a button: the key that presses it. */
export const KeyHint = ({ name }: { name: string }): JSX.Element => (
  <span class={s.key} aria-hidden="true" translate={false}>
    {name}
  </span>
);
