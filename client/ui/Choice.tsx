import type { ComponentChildren, ComponentProps, CSSProperties, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { formatNumber } from '../../shared/text/locale.ts';
import s from './Choice.module.css';
import { classes, styled } from './classes.ts';
import shared from './shared.module.css';

type Props<T> = {
  label: string;
  value: T;
  options: readonly T[];
  /** Large, equal buttons with no visible label, for a thumb or a sofa. */
  large?: boolean;
  disabled?: boolean;
  class?: string;
  /** For options that are only pictures. */
  titleOf?(option: NoInfer<T>): string;
  styleOf?(option: NoInfer<T>): CSSProperties;
  onChange(option: NoInfer<T>): void;
} & ([T] extends [number] ? { name?(option: T): ComponentChildren } : { name(option: NoInfer<T>): ComponentChildren });

/** A row of radio buttons. Numbers need no `name`. */
export function Choice<T extends string | number>(props: Props<T>): JSX.Element {
  const { label, value, options, large, disabled, titleOf, styleOf, onChange } = props;
  const name = (props.name ?? formatNumber) as (option: T) => ComponentChildren;
  const group = useId();
  return (
    <fieldset class={classes(s.choice, large ? s.large : s.labelled, props.class)} disabled={disabled}>
      <legend class={classes(large && shared.unseen)}>{label}</legend>
      {options.map((option) => (
        <label key={option} title={titleOf?.(option)} style={styleOf?.(option)}>
          <input
            type="radio"
            name={group}
            aria-label={titleOf?.(option)}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{name(option)}</span>
        </label>
      ))}
    </fieldset>
  );
}

interface SwitchProps {
  label: ComponentChildren;
  on: boolean;
  class?: string;
  onChange(on: boolean): void;
}

export const Switch = ({ label, on, class: name, onChange }: SwitchProps): JSX.Element => (
  <label class={classes(s.switch, name)}>
    <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    {label}
  </label>
);

/** A row of switches, which wraps. */
export const Switches = styled('div', s.switches);

interface SelectProps<T> extends Pick<ComponentProps<'select'>, 'class' | 'aria-label' | 'translate'> {
  value: T;
  options: readonly T[];
  name(option: NoInfer<T>): string;
  onChange(option: NoInfer<T>): void;
}

/** A choice that takes little space. */
export const Select = <T extends string | number>({
  options,
  name,
  onChange,
  ...props
}: SelectProps<T>): JSX.Element => (
  <select {...props} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}>
    {options.map((option) => (
      <option key={option} value={option}>
        {name(option)}
      </option>
    ))}
  </select>
);
