import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { readCode } from '../../shared/protocol/room-code.ts';
import { navigate } from '../net/router.ts';

export function CodeBox(): JSX.Element {
  const [wrong, setWrong] = useState(false);
  function join(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const code = readCode(String(new FormData(event.currentTarget).get('code')));
    setWrong(!code);
    if (code) navigate(`r/${code}`);
  }
  return (
    <form class="code-box" onSubmit={join}>
      <label for="code">Got a code?</label>
      <input
        id="code"
        name="code"
        placeholder="BCDFGH"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        aria-invalid={wrong}
      />
      <button type="submit">Join</button>
      {wrong && <p role="alert">A code is six letters with no vowels. You can also paste the whole link.</p>}
    </form>
  );
}
