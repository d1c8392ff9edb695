import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/people';
import { type PeopleList, type Person, ROLES } from '../../../shared/protocol/people.ts';
import type { PeopleClient } from '../../net/people-client.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { useFetched } from '../../ui/loading.ts';
import { Name } from '../../ui/Name.tsx';
import { actionOn, type HostActions, PersonRow } from './PersonRow.tsx';
import s from './people.module.css';

const REFRESH_MS = 1500;
const TYPING_PAUSE_MS = 200;
/** A list no longer than this needs no search box. */
const SHORT_LIST = 6;

interface Props extends Omit<HostActions, 'run'> {
  people: PeopleClient;
  isHost: boolean;
  onClose(): void;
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

/** Who is here, and for the host what can be done about them. Nothing of it is sent until this is opened. */
export function PeoplePanel({ people, isHost, handOver, setHelp, onClose }: Props): JSX.Element {
  const [search, setSearch] = useState('');
  const timing = { afterMs: search ? TYPING_PAUSE_MS : 0, everyMs: REFRESH_MS };
  const inputs = [search, isHost, people.removing.value];
  const { value: list, reload } = useFetched(() => people.request('people', { search }), inputs, timing);
  async function run(request: Promise<unknown>): Promise<void> {
    const answer = await request.finally(reload);
    // Only a renaming answers with text. The search follows it, or the person would vanish from the list.
    if (search && typeof answer === 'string') setSearch(answer);
  }
  const actions = isHost ? { run, setHelp, handOver } : undefined;
  const row = (person: Person): JSX.Element => (
    <PersonRow key={`${person.sessionId} ${person.slot}`} {...{ people, person, actions }} />
  );
  const removedRow = ({ sessionId, name }: PeopleList['removed'][number]): JSX.Element => (
    <li key={sessionId}>
      <span class={s.person}>
        <Name name={name} />
      </span>
      <Button {...actionOn(name, 'readmit')} onClick={() => run(people.request('readmit', { sessionId }))} />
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
    </Dialog>
  );
}

export function PeopleButton(props: Omit<Props, 'onClose'>): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t.list.title()}</Button>
      {open && <PeoplePanel {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
