import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { savedName } from '../../kit/preferences.ts';
import { say } from '../parts/Toast.tsx';
import type { Scene } from './scene.ts';

/** The member's name, as the server has it. Editing it renames them, and is remembered for the next room. */
export function NameBox({ scene: { visit, sessionId } }: { scene: Scene }): JSX.Element {
  const [name, setName] = useState(visit.options.name ?? '');
  const [draft, setDraft] = useState<string>();
  function accept(answer: unknown): void {
    visit.options.name = String(answer);
    savedName.value ||= String(answer);
    setName(String(answer));
  }
  function save(event: Event): void {
    event.preventDefault();
    if (draft === undefined) return;
    setDraft(undefined);
    if (draft === name) return;
    visit.ask('name', draft).then((answer) => {
      savedName.value = '';
      accept(answer);
    }, say);
  }
  useEffect(() => void visit.ask('name').then(accept, () => {}), [sessionId]);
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
