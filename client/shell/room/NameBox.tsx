import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { savedName } from '../../kit/preferences.ts';
import { showToast } from '../parts/Toast.tsx';
import type { RoomContext } from './context.ts';

/** The member's name, as the server has it. Editing it renames them, and is remembered for the next room. */
export function NameBox({ room: { client, sessionId } }: { room: RoomContext }): JSX.Element {
  const [name, setName] = useState(client.options.name ?? '');
  const [draft, setDraft] = useState<string>();
  function accept(answer: unknown): void {
    client.options.name = String(answer);
    savedName.value ||= String(answer);
    setName(String(answer));
  }
  function save(event: Event): void {
    event.preventDefault();
    if (draft === undefined) return;
    setDraft(undefined);
    if (draft === name) return;
    client.request('name', draft).then((answer) => {
      savedName.value = '';
      accept(answer);
    }, showToast);
  }
  useEffect(() => void client.request('name').then(accept, () => {}), [sessionId]);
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
