import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/people';
import { type PeopleList, type Person, ROLES } from '../../../shared/protocol/people.ts';
import type { PeopleClient } from '../../net/people-client.ts';
import { CloseButton, Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { Name } from '../../ui/Name.tsx';
import shared from '../../ui/shared.module.css';
import { showToast } from '../../ui/Toast.tsx';
import { ActionButton, type HostActions, PersonRow } from './PersonRow.tsx';
import s from './people.module.css';

const REFRESH_MS = 1500;
const TYPING_PAUSE_MS = 200;
/** A list no longer than this needs no search box. */
const SHORT_LIST = 6;

interface Props extends Pick<HostActions, 'setHelp'> {
  people: PeopleClient;
  isHost: boolean;
  /** Gives the host's role to someone else, where it can be given. */
  handOver?(sessionId: string): Promise<unknown>;
  onClose(): void;
}

/** The list, asked for again and again while it is on screen, and at once when `revision` changes. */
function usePeopleList(people: PeopleClient, search: string, revision: unknown[]): PeopleList | undefined {
  const [list, setList] = useState<PeopleList>();
  useEffect(() => {
    let wanted = true;
    const load = (): void => {
      if (document.hidden) return;
      // While there is no connection the last list stays up, and the next try follows by itself.
      people.request('people', { search }).then(
        (answer) => wanted && setList(answer),
        () => {},
      );
    };
    const [first, again] = [setTimeout(load, search ? TYPING_PAUSE_MS : 0), setInterval(load, REFRESH_MS)];
    return () => {
      wanted = false;
      clearTimeout(first);
      clearInterval(again);
    };
  }, [search, ...revision]);
  return list;
}

function Group({ kind, rows }: { kind: keyof typeof t.groups; rows: JSX.Element[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <section aria-label={t.groups[kind]()}>
      <h3>{t.groups[kind]()}</h3>
      <ol>{rows}</ol>
    </section>
  );
}

function ConfirmHandOver({ to, onConfirm, onClose }: { to: Person; onConfirm(): void; onClose(): void }): JSX.Element {
  return (
    <Dialog title={t.handOver.title()} onClose={onClose}>
      <p class={shared.statement}>{t.handOver.question(to)}</p>
      <p>{t.handOver.warning()}</p>
      <DialogActions>
        <CloseButton kind="primary" onClick={onConfirm}>
          {t.actions.makeHost()}
        </CloseButton>
        <CloseButton>{common.cancel()}</CloseButton>
      </DialogActions>
    </Dialog>
  );
}

/** Who is here, and for the host what can be done about them. Nothing of it is sent until this is opened. */
export function PeoplePanel({ people, isHost, handOver, setHelp, onClose }: Props): JSX.Element {
  const [search, setSearch] = useState('');
  const [changes, setChanges] = useState(0);
  const [successor, setSuccessor] = useState<Person>();
  const list = usePeopleList(people, search, [changes, isHost, people.removing.value]);
  async function run(request: Promise<unknown>): Promise<boolean> {
    const succeeded = await request.then((answer) => {
      // Only a renaming answers with text. The search follows it, or the person would vanish from the list.
      if (search && typeof answer === 'string') setSearch(answer);
      return true;
    }, showToast);
    setChanges((count) => count + 1);
    return succeeded === true;
  }
  const actions: HostActions | undefined = isHost ? { run, setHelp, handOver: handOver && setSuccessor } : undefined;
  const row = (person: Person): JSX.Element => (
    <PersonRow key={`${person.sessionId} ${person.slot}`} {...{ people, person, actions }} />
  );
  const removedRow = ({ sessionId, name }: PeopleList['removed'][number]): JSX.Element => (
    <li key={sessionId}>
      <span class={s.person}>
        <Name name={name} />
      </span>
      <ActionButton action="readmit" name={name} onClick={() => run(people.request('readmit', { sessionId }))} />
    </li>
  );
  return (
    <Dialog wide title={list ? t.list.titleWithCount({ count: list.total }) : t.list.title()} onClose={onClose}>
      {(search || (list?.total ?? 0) > SHORT_LIST) && (
        <input
          type="search"
          aria-label={t.list.search()}
          placeholder={t.list.search()}
          maxLength={100}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <Stack class={s.list} tabIndex={0}>
        {!list && <p>{t.list.fetching()}</p>}
        {list?.matching === 0 && <p>{t.list.noMatch()}</p>}
        {ROLES.map((role) => (
          <Group key={role} kind={role} rows={(list?.people ?? []).filter((person) => person.role === role).map(row)} />
        ))}
        {list && list.matching > list.people.length && (
          <p>{t.list.more({ count: list.matching - list.people.length })}</p>
        )}
        {isHost && list && <Group kind="removed" rows={list.removed.map(removedRow)} />}
      </Stack>
      {successor && handOver && (
        <ConfirmHandOver
          to={successor}
          onConfirm={() => run(handOver(successor.sessionId))}
          onClose={() => setSuccessor(undefined)}
        />
      )}
    </Dialog>
  );
}
