// What the database keeps: scores, the results of parties and cups, and level sets.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchRow, ResultsRow, SavedSetRow } from '../../../shared/protocol/admin.ts';
import { readLeaderboardKey } from '../../../shared/protocol/leaderboard.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { capitalised, counted, dateAndTime } from '../../ui/format.ts';
import { TextForm } from '../../ui/TextForm.tsx';
import type { AdminClient } from './admin-client.ts';
import { fileSize } from './format.ts';
import { ListSection, type Page } from './ListSection.tsx';
import { RenameDialog } from './RenameDialog.tsx';
import { RowAction } from './RowAction.tsx';

const TYPING_PAUSE_MS = 300;

interface Props {
  admin: AdminClient;
}

/** A page of the list at `admin/PATH`. Its rows stay on screen while the next are fetched. */
function useList<Row>(admin: AdminClient, path: string) {
  const [page, onPage] = useState<Page>({ search: '', offset: 0 });
  const [{ rows, problem, answered }, setAnswer] = useState<{ rows?: Row[]; problem?: string; answered?: Page }>({});
  useEffect(() => {
    // Aborting also ends the server's search, which in a large database takes seconds.
    const unwanted = new AbortController();
    const { signal } = unwanted;
    const query = new URLSearchParams({ search: page.search, offset: String(page.offset) });
    const load = (): unknown =>
      admin.request<Row[]>('GET', `admin/${path}?${query}`, undefined, { signal }).then(
        (found) => signal.aborted || setAnswer({ rows: found, answered: page }),
        ({ message }: Error) => signal.aborted || setAnswer({ problem: message, answered: page }),
      );
    const timer = setTimeout(load, page.search ? TYPING_PAUSE_MS : 0);
    return () => {
      unwanted.abort();
      clearTimeout(timer);
    };
  }, [page]);
  const reload = (): void => onPage((now) => ({ ...now }));
  // Not on a timer, as a new row would move the others from under the pointer.
  useEffect(() => {
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  }, []);
  const remove = (id: string) => (): Promise<void> => admin.request('DELETE', `${path}/${id}`).then(reload);
  const searching = page.search !== (answered?.search ?? '');
  return { rows, reload, remove, section: { page, onPage, problem, searching, count: rows?.length } };
}

const Open = ({ href, label }: { href: string; label: string }): JSX.Element => (
  <a href={href} target="_blank" rel="noopener">
    {label}
  </a>
);

function tableOf(board: string): string {
  const { game, mode } = readLeaderboardKey(board);
  return board ? `${capitalised(game)}, ${mode}` : 'Not in a table';
}

export function SavedScores({ admin }: Props): JSX.Element {
  const { rows, reload, remove, section } = useList<MatchRow>(admin, 'scores');
  const [renaming, setRenaming] = useState<{ id: string; seat: number; name: string; opener: HTMLElement }>();
  // A dialog that is taken away, and not closed, does not give the focus back.
  useEffect(() => () => renaming?.opener.focus(), [renaming]);
  async function rename(name: string): Promise<void> {
    await admin.request('PATCH', `scores/${renaming?.id}`, { seat: renaming?.seat, name });
    setRenaming(undefined);
    reload();
  }
  return (
    <>
      <ListSection title="Scores" hint="Name or link" {...section}>
        {rows?.map(({ id, names, score, board, playedAt, replayId }) => (
          <li key={id}>
            <div>
              <span class="admin-names">
                <strong>{formatNumber(score)}</strong>
                {names.map((name, seat) => (
                  <button
                    key={seat}
                    type="button"
                    class="link"
                    onClick={(event) => setRenaming({ id, seat, name, opener: event.currentTarget })}
                  >
                    Rename <bdi>{name}</bdi>
                  </button>
                ))}
              </span>
              <small>
                {tableOf(board)} · {dateAndTime(playedAt)}
              </small>
            </div>
            {replayId && <Open href={`replay/${replayId}`} label="Replay" />}
            <RowAction
              verb="Remove"
              what={`the score of ${formatNumber(score)} by ${names.join(', ')}`}
              consequence="Its replay goes too."
              onConfirm={remove(id)}
            />
          </li>
        ))}
      </ListSection>
      {renaming && (
        <Dialog title="Change a name" onClose={() => setRenaming(undefined)}>
          <p>It changes on this score and in its replay. The player cannot change it back.</p>
          <TextForm label="Name" action="Save" initial={renaming.name} onSubmit={rename} focused />
        </Dialog>
      )}
    </>
  );
}

export function SavedResults({ admin }: Props): JSX.Element {
  const { rows, reload, remove, section } = useList<ResultsRow>(admin, 'results');
  const [renaming, setRenaming] = useState<string>();
  return (
    <>
      <ListSection title="Results" hint="Name or link" {...section}>
        {rows?.map(({ id, kind, playedAt, guests, winner }) => (
          <li key={id}>
            <div>
              <strong>
                Won by <bdi>{winner}</bdi>
              </strong>
              <small>
                {capitalised(kind)} · {counted(guests, 'player')} · {dateAndTime(playedAt)}
              </small>
            </div>
            <Open href={`results/${id}`} label="Open" />
            <button
              type="button"
              class="small"
              aria-label={`Rename someone in the results of ${dateAndTime(playedAt)}`}
              onClick={() => setRenaming(id)}
            >
              Rename
            </button>
            <RowAction
              verb="Remove"
              what={`the results of ${dateAndTime(playedAt)}`}
              consequence="Their link stops working. Their replays stay, under Scores."
              onConfirm={remove(id)}
            />
          </li>
        ))}
      </ListSection>
      {renaming && (
        <RenameDialog admin={admin} id={renaming} onRenamed={reload} onClose={() => setRenaming(undefined)} />
      )}
    </>
  );
}

export function SavedSets({ admin }: Props): JSX.Element {
  const { rows, remove, section } = useList<SavedSetRow>(admin, 'levels');
  return (
    <ListSection title="Level sets" hint="Name, author or link" {...section}>
      {rows?.map(({ id, savedAt, name, author, levels, bytes }) => (
        <li key={id}>
          <div>
            <strong>
              <bdi>{name || 'No name'}</bdi>
              {author && ' by '}
              <bdi>{author}</bdi>
            </strong>
            <small>
              {counted(levels, 'wall')} · {fileSize(bytes)} · {dateAndTime(savedAt)}
            </small>
          </div>
          <Open href={`walls/${id}`} label="Open" />
          <RowAction
            verb="Remove"
            what={`the level set ${name || id}`}
            consequence="Its link stops working."
            onConfirm={remove(id)}
          />
        </li>
      ))}
    </ListSection>
  );
}
