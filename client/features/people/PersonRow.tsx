import type { JSX, TargetedSubmitEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Person } from '../../../shared/protocol/people.ts';
import type { PeopleClient } from '../../net/people-client.ts';
import { Name } from '../../ui/Name.tsx';
import { seatTint } from '../../ui/tint.ts';

const STATUS_NAMES = { present: '', away: 'Away', offline: 'Reconnecting' };

export interface HostActions {
  /** Waits for a request, and then shows its refusal or the changed list. Resolves to whether it succeeded. */
  run(request: Promise<unknown>): Promise<boolean>;
  handOver?(person: Person): void;
}

interface Props {
  people: PeopleClient;
  person: Person;
  /** Undefined for anyone but the host. */
  actions?: HostActions;
}

function RenameForm({ people, person, actions, onDone }: Required<Props> & { onDone(): void }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState(person.name);
  useLayoutEffect(() => box.current?.select(), []);
  async function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (await actions.run(people.request('rename', { sessionId: person.sessionId, slot: person.slot, name: draft })))
      onDone();
  }
  return (
    <form class="person-actions" onSubmit={submit}>
      <input
        ref={box}
        aria-label={`New name for ${person.name}`}
        value={draft}
        maxLength={200}
        dir="auto"
        autocomplete="off"
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <button type="submit" class="small">
        Save
      </button>
      <button type="button" class="small" onClick={onDone}>
        Cancel
      </button>
    </form>
  );
}

function Actions({ people, person, actions }: Required<Props>): JSX.Element {
  const [renaming, setRenaming] = useState(false);
  const { sessionId, name, muted, status, host, slot } = person;
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="small" aria-label={`${label} ${name}`} onClick={onClick}>
      {label}
    </button>
  );
  if (renaming)
    return <RenameForm people={people} person={person} actions={actions} onDone={() => setRenaming(false)} />;
  return (
    <div class="person-actions">
      {button('Rename', () => setRenaming(true))}
      {!slot &&
        button(muted ? 'Unmute' : 'Mute', () => actions.run(people.request('mute', { sessionId, muted: !muted })))}
      {actions.handOver &&
        !slot &&
        !host &&
        status !== 'offline' &&
        button('Make host', () => actions.handOver?.(person))}
      {button('Remove', () => (people.removing.value = { sessionId, name, slot }))}
    </div>
  );
}

export function PersonRow({ people, person, actions }: Props): JSX.Element {
  const { sessionId, name, index, status, host, muted, organiser, owner, bot, slot } = person;
  const isMe = people.isMe(sessionId);
  const isSeated = person.role === 'playing' && index !== undefined;
  return (
    <li data-status={status} style={isSeated ? seatTint(index) : undefined}>
      <span class="person">
        {index !== undefined && <b class={isSeated ? 'seat' : 'place'}>{index + 1}</b>}
        <Name name={name} bot={bot} />
        {isMe && !slot && <i>you</i>}
        {slot && <small class="tag">{isMe ? 'With you' : 'Shares a screen'}</small>}
        {host && <small class="tag">{owner || organiser ? 'Host' : 'Stand-in host'}</small>}
        {muted && <small class="tag">Muted</small>}
        {status !== 'present' && <small class="tag absent">{STATUS_NAMES[status]}</small>}
      </span>
      {actions && people.mayModerate(sessionId) && !organiser && (
        <Actions people={people} person={person} actions={actions} />
      )}
    </li>
  );
}
