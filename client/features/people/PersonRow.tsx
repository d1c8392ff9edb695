import type { JSX } from 'preact';
import common from '#text/common';
import t from '#text/people';
import type { Person } from '../../../shared/protocol/people.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { PeopleClient } from '../../net/people-client.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Name, SeatNumber, Tag, You } from '../../ui/Name.tsx';
import { RenameButton } from '../../ui/RenameButton.tsx';
import s from './people.module.css';

export interface HostActions {
  /** Waits for a request, and then shows the changed list. */
  run(request: Promise<unknown>): Promise<void>;
  /** Gives the host's role to someone else, where it can be given. */
  handOver?(sessionId: string): Promise<unknown>;
  setHelp?(sessionId: string, helped: boolean): Promise<unknown>;
}

interface Props {
  people: PeopleClient;
  person: Person;
  /** Undefined for anyone but the host. */
  actions?: HostActions;
}

/** A button's props. Screen readers hear whom it is for, as every row has the same buttons. */
export function actionOn(
  name: string,
  kind: keyof typeof t.actions,
): { kind: 'small'; 'aria-label': string; children: string } {
  const action = t.actions[kind]();
  return { kind: 'small', 'aria-label': t.actionOn({ action, name }), children: action };
}

function Moderation({ people, person, actions: { run, handOver, setHelp } }: Required<Props>): JSX.Element {
  const { sessionId, name, muted, status, host, slot, role, helped } = person;
  const toggleMute = (): unknown => run(people.request('mute', { sessionId, muted: !muted }));
  return (
    <div class={s.actions}>
      <RenameButton
        name={name}
        aria-label={t.actionOn({ action: common.rename(), name })}
        onRename={(typed) => run(people.request('rename', { sessionId, slot, name: typed }))}
      />
      {!slot && <Button {...actionOn(name, muted ? 'unmute' : 'mute')} onClick={toggleMute} />}
      {handOver && !slot && !host && status !== 'offline' && (
        <ConfirmButton
          {...actionOn(name, 'makeHost')}
          label={t.actions.makeHost()}
          warning={`${t.handOver.question(person)} ${t.handOver.warning()}`}
          confirm={t.actions.makeHost()}
          onConfirm={() => run(handOver(sessionId))}
        />
      )}
      {setHelp && role === 'playing' && (
        <Button {...actionOn(name, helped ? 'unhelp' : 'help')} onClick={() => run(setHelp(sessionId, !helped))} />
      )}
      <Button {...actionOn(name, 'remove')} onClick={() => (people.removing.value = { sessionId, name, slot })} />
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
