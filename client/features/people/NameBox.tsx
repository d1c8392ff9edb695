import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PeopleClient } from '../../net/people-client.ts';
import { savedName } from '../../storage/preferences.ts';
import { showToast } from '../../ui/Toast.tsx';

interface Props {
  people: PeopleClient;
  /** A button that saves the name, and goes on unless it is refused. */
  next?: { label: string; go(): void };
  /** Told true when they type, and false once that is saved. */
  onEditing?(editing: boolean): void;
}

/** The member's name, as the server has it. Editing it renames them, and is remembered for the next room. */
export function NameBox({ people, next, onEditing }: Props): JSX.Element {
  const name = people.profile.value?.name ?? '';
  const [draft, setDraft] = useState<string>();
  /** Resolves to false if the name is refused. */
  async function save(): Promise<boolean> {
    if (draft === undefined) return true;
    setDraft(undefined);
    try {
      if (draft !== name) savedName.value = String(await people.request('name', draft));
    } catch (error) {
      showToast(error as Error);
      return false;
    }
    onEditing?.(false);
    return true;
  }
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await save()) next?.go();
  }
  useEffect(() => {
    savedName.value ||= name;
  }, [name]);
  return (
    <form class="name-box" onSubmit={submit}>
      <label>
        Your name
        <input
          value={draft ?? name}
          maxLength={200}
          dir="auto"
          autocomplete="nickname"
          onInput={(event) => {
            setDraft(event.currentTarget.value);
            onEditing?.(true);
          }}
          onBlur={save}
        />
      </label>
      {next && (
        // It leaves the focus in the box, or the blur would save the name before the button could wait for the answer.
        <button type="submit" class="primary" onMouseDown={(event) => event.preventDefault()}>
          {next.label}
        </button>
      )}
    </form>
  );
}
