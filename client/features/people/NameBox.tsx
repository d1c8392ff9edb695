import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import t from '#text/people';
import type { RoomInfo } from '../../../shared/protocol/state.ts';
import { nameShownIn } from '../../model/name-visibility.ts';
import type { PeopleClient } from '../../net/people-client.ts';
import { savedName } from '../../storage/preferences.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Stack } from '../../ui/Layout.tsx';
import { showToast } from '../../ui/Toast.tsx';
import s from './people.module.css';

interface Props {
  people: PeopleClient;
  /** Left out in a party. */
  room?: RoomInfo;
  /** A button that saves the name, and goes on unless it is refused. */
  next?: { label: string; go(): void };
  /** Told true when they type, and false once that is saved. */
  onEditing?(editing: boolean): void;
}

/** The member's name, as the server has it. Editing it renames them, and is remembered for the next room. */
export function NameBox({ people, room, next, onEditing }: Props): JSX.Element {
  const name = people.profile.value?.name ?? '';
  const shown = room ? nameShownIn(room) : 'party';
  const noteId = useId();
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
    <form class={classes(s.name, next && s.large)} onSubmit={submit}>
      <Stack>
        <label>
          {t.name.label()}
          <input
            value={draft ?? name}
            maxLength={200}
            dir="auto"
            autocomplete="nickname"
            aria-describedby={shown && noteId}
            onInput={(event) => {
              setDraft(event.currentTarget.value);
              onEditing?.(true);
            }}
            onBlur={save}
          />
        </label>
        {shown && <small id={noteId}>{t.name.shown[shown]()}</small>}
        {next && (
          // It leaves the focus in the box, or the blur would save the name before the button could wait for the answer.
          <Button type="submit" kind="primary" onMouseDown={(event) => event.preventDefault()}>
            {next.label}
          </Button>
        )}
      </Stack>
    </form>
  );
}
