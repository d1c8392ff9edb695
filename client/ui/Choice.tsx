import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { capitalised } from './format.ts';

interface Props<T> {
  label: string;
  value: T;
  options: readonly T[];
  name?(option: NoInfer<T>): string;
  onChange(option: NoInfer<T>): void;
}

/** A row of radio buttons. */
export function Choice<T extends string | number>({ label, value, options, name, onChange }: Props<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          <span>{name?.(option) ?? capitalised(String(option))}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
