import type { JSX, TargetedSubmitEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/people';
import type { Person } from '../../../shared/protocol/people.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { PeopleClient } from '../../net/people-client.ts';
import { Button } from '../../ui/Button.tsx';
import { SeatNumber, Tag, You } from '../../ui/Marks.tsx';
import { Name } from '../../ui/Name.tsx';
import s from './people.module.css';

export interface HostActions {
  /** Waits for a request, and then shows its refusal or the changed list. Resolves to whether it succeeded. */
  run(request: Promise<unknown>): Promise<boolean>;
  handOver?(person: Person): void;
  setHelp?(sessionId: string, helped: boolean): Promise<unknown>;
}

interface Props {
  people: PeopleClient;
  person: Person;
  /** Undefined for anyone but the host. */
  actions?: HostActions;
}

/** Screen readers hear whom it is for, as every row has the same buttons. */
export function ActionButton(props: { action: keyof typeof t.actions; name: string; onClick(): void }): JSX.Element {
  const action = t.actions[props.action]();
  return (
    <Button kind="small" aria-label={t.actionOn({ action, name: props.name })} onClick={props.onClick}>
      {action}
    </Button>
  );
}

function RenameForm({ people, person, actions, onDone }: Required<Props> & { onDone(): void }): JSX.Element {
  const { sessionId, slot, name } = person;
  const box = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState(name);
  useLayoutEffect(() => box.current?.select(), []);
  async function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (await actions.run(people.request('rename', { sessionId, slot, name: draft }))) onDone();
  }
  return (
    <form class={s.actions} onSubmit={submit}>
      <input
        ref={box}
        aria-label={t.newName({ name })}
        value={draft}
        maxLength={200}
        dir="auto"
        autocomplete="off"
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <Button type="submit" kind="small">
        {common.save()}
      </Button>
      <Button kind="small" onClick={onDone}>
        {common.cancel()}
      </Button>
    </form>
  );
}

function Moderation(props: Required<Props>): JSX.Element {
  const { people, person, actions } = props;
  const { sessionId, name, muted, status, host, slot, role, helped } = person;
  const { setHelp } = actions;
  const [renaming, setRenaming] = useState(false);
  const toggleMute = (): unknown => actions.run(people.request('mute', { sessionId, muted: !muted }));
  if (renaming) return <RenameForm {...props} onDone={() => setRenaming(false)} />;
  return (
    <div class={s.actions}>
      <ActionButton action="rename" name={name} onClick={() => setRenaming(true)} />
      {!slot && <ActionButton action={muted ? 'unmute' : 'mute'} name={name} onClick={toggleMute} />}
      {actions.handOver && !slot && !host && status !== 'offline' && (
        <ActionButton action="makeHost" name={name} onClick={() => actions.handOver?.(person)} />
      )}
      {setHelp && role === 'playing' && (
        <ActionButton
          action={helped ? 'unhelp' : 'help'}
          name={name}
          onClick={() => actions.run(setHelp(sessionId, !helped))}
        />
      )}
      <ActionButton action="remove" name={name} onClick={() => (people.removing.value = { sessionId, name, slot })} />
    </div>
  );
}

export function PersonRow({ people, person, actions }: Props): JSX.Element {
  const { sessionId, name, role, index, status, host, muted, organiser, owner, bot, slot } = person;
  const isMe = people.isMe(sessionId);
  return (
    <li data-status={status}>
      <span class={s.person}>
        {index !== undefined && (role === 'playing' ? <SeatNumber seat={index} /> : <b>{formatNumber(index + 1)}</b>)}
        <Name name={name} bot={bot} />
        {isMe && !slot && <You />}
        {slot && <Tag>{isMe ? t.tags.withYou() : t.tags.sharesScreen()}</Tag>}
        {host && <Tag>{owner || organiser ? common.host() : common.standIn()}</Tag>}
        {muted && <Tag>{t.tags.muted()}</Tag>}
        {status !== 'present' && <Tag tone="bad">{status === 'away' ? common.away() : common.reconnecting()}</Tag>}
      </span>
      {actions && people.mayModerate(sessionId) && !organiser && (
        <Moderation people={people} person={person} actions={actions} />
      )}
    </li>
  );
}
