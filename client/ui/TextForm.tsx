import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './Button.tsx';
import { classes, styled } from './classes.ts';
import s from './forms.module.css';
import { Problem } from './Layout.tsx';

interface Props {
  label: string;
  action: string;
  /** If it rejects, the form says why. Otherwise the box goes back to `initial`. */
  onSubmit(text: string): Promise<unknown>;
  initial?: string;
  secret?: boolean;
  focused?: boolean;
  /** Success closes the dialog that it is in. */
  closes?: boolean;
  maxLength?: number;
}

/** One box and its button. */
export function TextForm({
  label,
  action,
  onSubmit,
  initial = '',
  secret,
  focused,
  closes,
  maxLength,
}: Props): JSX.Element {
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState('');
  const busy = useRef(false);
  const select = (): void => {
    box.current?.focus();
    box.current?.select();
  };
  // A moment later, as a dialog around it moves the focus when it opens.
  useLayoutEffect(() => queueMicrotask(() => focused && select()), []);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    setProblem('');
    try {
      await onSubmit(text);
      setText(initial);
      if (closes) box.current?.closest('dialog')?.close();
    } catch (error) {
      setProblem((error as Error).message);
      select();
    }
    busy.current = false;
  }
  const kind = secret ? ({ type: 'password', autocomplete: 'current-password' } as const) : { autocomplete: 'off' };
  return (
    <form class={classes(s.row, s.text)} onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        {...{ id, maxLength, ...kind }}
        ref={box}
        required
        dir="auto"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit">{action}</Button>
      <Problem text={problem} />
    </form>
  );
}

/** A form that is only a box and a button, side by side. */
export const FormRow = styled('form', s.row);
