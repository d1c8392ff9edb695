import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/ui';
import { readCode } from '../../shared/protocol/room-code.ts';
import { navigate } from '../net/router.ts';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import s from './forms.module.css';
import { Problem } from './Layout.tsx';

const EXAMPLE = 'BCDFGH'; // not translated

export function CodeBox({ class: name }: { class?: string }): JSX.Element {
  const [wrong, setWrong] = useState(false);
  function join(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const code = readCode(String(new FormData(event.currentTarget).get('code')));
    setWrong(!code);
    if (code) navigate(`r/${code}`);
  }
  return (
    <form class={classes(s.row, s.code, name)} onSubmit={join}>
      <label for="code">{t.code.label()}</label>
      <input
        id="code"
        name="code"
        dir="ltr"
        placeholder={EXAMPLE}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        aria-invalid={wrong}
      />
      <Button type="submit">{t.code.join()}</Button>
      <Problem text={wrong && t.code.wrong()} />
    </form>
  );
}
