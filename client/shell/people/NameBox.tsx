import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { savedName } from '../../kit/preferences.ts';
import type { PeopleClient } from '../../net/people-client.ts';
import { showToast } from '../parts/Toast.tsx';

/** The member's name, as the server has it. Editing it renames them, and is remembered for the next room. */
export function NameBox({ people }: { people: PeopleClient }): JSX.Element {
  const name = people.profile.value?.name ?? '';
  const [draft, setDraft] = useState<string>();
  function save(event: Event): void {
    event.preventDefault();
    if (draft === undefined) return;
    setDraft(undefined);
    if (draft !== name) people.request('name', draft).then((answer) => (savedName.value = String(answer)), showToast);
  }
  useEffect(() => {
    savedName.value ||= name;
  }, [name]);
  return (
    <form class="name-box" onSubmit={save}>
      <label>
        Your name
        <input
          value={draft ?? name}
          maxLength={200}
          dir="auto"
          autocomplete="nickname"
          onInput={(event) => setDraft(event.currentTarget.value)}
          onBlur={save}
        />
      </label>
    </form>
  );
}
