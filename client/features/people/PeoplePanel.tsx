import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type PeopleList, type Person, ROLES } from '../../../shared/protocol/people.ts';
import type { PeopleClient } from '../../net/people-client.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { capitalised } from '../../ui/format.ts';
import { showToast } from '../../ui/Toast.tsx';
import { type HostActions, PersonRow } from './PersonRow.tsx';

const REFRESH_MS = 1500;
const TYPING_PAUSE_MS = 200;
/** A list no longer than this needs no search box. */
const SHORT_LIST = 6;

interface Props {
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
        (answer) => wanted && setList(answer as PeopleList),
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

function Removed({ list, readmit }: { list: PeopleList['removed']; readmit(sessionId: string): void }): JSX.Element {
  return (
    <section aria-label="Removed">
      <h3>Removed</h3>
      <ol>
        {list.map(({ sessionId, name }) => (
          <li key={sessionId}>
            <span class="person">
              <bdi translate={false}>{name}</bdi>
            </span>
            <button type="button" class="small" aria-label={`Let back in ${name}`} onClick={() => readmit(sessionId)}>
              Let back in
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function ConfirmHandOver({ to, onConfirm, onClose }: { to: Person; onConfirm(): void; onClose(): void }): JSX.Element {
  return (
    <Dialog title="Hand over" onClose={onClose}>
      <p class="question">
        Make <bdi translate={false}>{to.name}</bdi> the host?
      </p>
      <p>They will run the room. Only they can give the role back.</p>
      <form method="dialog" class="actions">
        <button type="submit" class="primary" onClick={onConfirm}>
          Make host
        </button>
        <button type="submit">Cancel</button>
      </form>
    </Dialog>
  );
}

/** Who is here, and for the host what can be done about them. Nothing of it is sent until this is opened. */
export function PeoplePanel({ people, isHost, handOver, onClose }: Props): JSX.Element {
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
  const actions: HostActions | undefined = isHost ? { run, handOver: handOver && setSuccessor } : undefined;
  return (
    <Dialog title={list ? `People (${list.total})` : 'People'} onClose={onClose}>
      {(search || (list?.total ?? 0) > SHORT_LIST) && (
        <input
          type="search"
          aria-label="Search by name"
          placeholder="Search by name"
          maxLength={100}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
      <div class="people-list" tabIndex={0}>
        {!list && <p>Fetching the list…</p>}
        {list?.matching === 0 && <p>Nobody here has that name.</p>}
        {ROLES.map((role) => {
          const group = list?.people.filter((person) => person.role === role) ?? [];
          return (
            group.length > 0 && (
              <section key={role} aria-label={capitalised(role)}>
                <h3>{capitalised(role)}</h3>
                <ol>
                  {group.map((person) => (
                    <PersonRow
                      key={`${person.sessionId} ${person.slot}`}
                      people={people}
                      person={person}
                      actions={actions}
                    />
                  ))}
                </ol>
              </section>
            )
          );
        })}
        {list && list.matching > list.people.length && (
          <p>And {list.matching - list.people.length} more. Search to find them.</p>
        )}
        {isHost && list && list.removed.length > 0 && (
          <Removed list={list.removed} readmit={(sessionId) => run(people.request('readmit', { sessionId }))} />
        )}
      </div>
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
