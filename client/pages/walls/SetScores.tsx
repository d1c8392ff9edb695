import type { JSX } from 'preact';
import t from '#text/scores';
import type { RoomMode } from '../../../shared/match/setup.ts';
import { type LevelSetTable, readLeaderboardKey } from '../../../shared/protocol/leaderboard.ts';
import { describeTable } from '../../features/scores/describe-table.ts';
import { ScoreRows, ScoresStatus } from '../../features/scores/ScoreRows.tsx';
import { tableLink } from '../../model/table-link.ts';
import { api } from '../../net/site.ts';
import { Section, Stack } from '../../ui/Layout.tsx';
import { useCatalogue, useLoaded } from '../../ui/loading.ts';
import s from './Walls.module.css';

/** Each of a saved set's tables that has a score. */
export function SetScores({ id, game }: { id: string; game: string }): JSX.Element {
  const tables = useLoaded(() => api<LevelSetTable[]>(`api/levels/${id}/scores`), [id]);
  const summary = useCatalogue().value?.find((each) => each.id === game);
  return (
    <Section title={t.heading.best()} class={s.narrow}>
      {summary &&
        tables.value?.map(({ board, rows }) => {
          const title = describeTable(board, summary);
          return (
            <Stack key={board}>
              <h3>
                <a href={tableLink(board)}>{title}</a>
              </h3>
              <ScoreRows rows={rows} mode={readLeaderboardKey(board).mode as RoomMode} label={title} />
            </Stack>
          );
        })}
      <ScoresStatus {...tables} />
    </Section>
  );
}
