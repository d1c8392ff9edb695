// What the database keeps: scores, the results of parties and cups, and level sets.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/admin';
import common from '#text/common';
import type { Mode } from '../../../shared/match/setup.ts';
import type { MatchRow, ResultsRow, SavedSetRow } from '../../../shared/protocol/admin.ts';
import { readLeaderboardKey } from '../../../shared/protocol/leaderboard.ts';
import { formatNumber, isolate } from '../../../shared/text/locale.ts';
import { DialogButton } from '../../ui/Dialog.tsx';
import { dateAndTime } from '../../ui/format.ts';
import { NewTabLink } from '../../ui/Layout.tsx';
import { useListeners } from '../../ui/listeners.ts';
import { useFetched } from '../../ui/loading.ts';
import { RenameButton } from '../../ui/RenameButton.tsx';
import { gameTitle, modeTitle } from '../../ui/titles.ts';
import type { AdminClient } from './admin-client.ts';
import { fileSize } from './format.ts';
import { ListSection, type Page } from './ListSection.tsx';
import { RenameInResults } from './RenameInResults.tsx';
import { Row, RowAction } from './Row.tsx';

const TYPING_PAUSE_MS = 300;

interface Props {
  admin: AdminClient;
}

/** A page of the list at `admin/PATH`. Its rows stay on screen while the next are fetched. */
function useList<Item>(admin: AdminClient, path: string) {
  const [page, onPage] = useState<Page>({ search: '', offset: 0 });
  const { search, offset } = page;
  const query = new URLSearchParams({ search, offset: String(offset) });
  const { value, error, reload } = useFetched(
    // Aborting also ends the server's search, which in a large database takes seconds.
    async (signal) => ({
      search,
      rows: await admin.request<Item[]>('GET', `admin/${path}?${query}`, undefined, { signal }),
    }),
    [page],
    { afterMs: search ? TYPING_PAUSE_MS : 0 },
  );
  // Not on a timer, as a new row would move the others from under the pointer.
  useListeners((signal) => addEventListener('focus', reload, { signal }), []);
  const remove = (id: string) => (): Promise<void> => admin.request('DELETE', `${path}/${id}`).then(reload);
  const rows = error ? undefined : value?.rows;
  const searching = !error && search !== (value?.search ?? '');
  return { rows, reload, remove, section: { page, onPage, searching, problem: error?.message, count: rows?.length } };
}

function tableOf(board: string): string[] {
  const { game, mode } = readLeaderboardKey(board);
  return board ? [gameTitle(game), modeTitle(mode as Mode)] : [t.scores.unranked()];
}

export function SavedScores({ admin }: Props): JSX.Element {
  const { rows, reload, remove, section } = useList<MatchRow>(admin, 'scores');
  const titleOf = ({ id, names, score }: MatchRow): JSX.Element => (
    <>
      <strong>{formatNumber(score)}</strong>
      {names.map((name, seat) => (
        <RenameButton
          key={seat}
          kind="link"
          name={name}
          label={t.scores.rename({ player: name, bdi: (words) => <bdi>{words}</bdi> })}
          onRename={(typed) => admin.request('PATCH', `scores/${id}`, { seat, name: typed }).then(reload)}
        >
          <p>{t.scores.aboutRename()}</p>
        </RenameButton>
      ))}
    </>
  );
  return (
    <ListSection text={t.scores} {...section}>
      {rows?.map((row) => (
        <Row key={row.id} title={titleOf(row)} details={[...tableOf(row.board), dateAndTime(row.playedAt)]}>
          {row.replayId && <NewTabLink href={`replay/${row.replayId}`}>{t.scores.replay()}</NewTabLink>}
          <RowAction action={t.scores.remove(row)} consequence={t.scores.consequence()} onConfirm={remove(row.id)} />
        </Row>
      ))}
    </ListSection>
  );
}

export function SavedResults({ admin }: Props): JSX.Element {
  const { rows, reload, remove, section } = useList<ResultsRow>(admin, 'results');
  return (
    <ListSection text={t.results} {...section}>
      {rows?.map(({ id, kind, playedAt, guests, winner }) => {
        const time = dateAndTime(playedAt);
        const details = [t.results.kinds[kind](), t.results.players({ count: guests }), time];
        return (
          <Row key={id} title={<strong>{t.results.wonBy({ name: winner })}</strong>} details={details}>
            <NewTabLink href={`results/${id}`}>{t.list.open()}</NewTabLink>
            <DialogButton
              kind="small"
              label={common.rename()}
              heading={t.rename.title()}
              aria-label={t.results.rename({ time })}
            >
              <RenameInResults admin={admin} id={id} onRenamed={reload} />
            </DialogButton>
            <RowAction
              action={t.results.remove({ time })}
              consequence={t.results.consequence()}
              onConfirm={remove(id)}
            />
          </Row>
        );
      })}
    </ListSection>
  );
}

export function SavedSets({ admin }: Props): JSX.Element {
  const { rows, remove, section } = useList<SavedSetRow>(admin, 'levels');
  return (
    <ListSection text={t.sets} {...section}>
      {rows?.map(({ id, savedAt, name: given, author, levels, bytes }) => {
        const name = given || t.sets.unnamed();
        const title = author ? t.sets.by({ name, authorName: author }) : isolate(name);
        const details = [t.sets.walls({ count: levels }), fileSize(bytes), dateAndTime(savedAt)];
        return (
          <Row key={id} title={<strong>{title}</strong>} details={details}>
            <NewTabLink href={`walls/${id}`}>{t.list.open()}</NewTabLink>
            <RowAction
              action={t.sets.remove({ name: given || id })}
              consequence={t.sets.consequence()}
              onConfirm={remove(id)}
            />
          </Row>
        );
      })}
    </ListSection>
  );
}
