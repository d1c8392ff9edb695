import type { JSX } from 'preact';
import type { RoomMode } from '../../../shared/match/setup.ts';
import { type LevelSetTable, readLeaderboardKey } from '../../../shared/protocol/leaderboard.ts';
import { describeTable } from '../../features/scores/describe-table.ts';
import { ScoreRows } from '../../features/scores/ScoreTable.tsx';
import { tableLink } from '../../model/table-link.ts';
import { api } from '../../net/site.ts';
import { useCatalogue, useLoaded } from '../../ui/hooks.ts';

/** Each of a saved set's tables that has a score. */
export function SetScores({ id, game }: { id: string; game: string }): JSX.Element {
  const { value: tables, error } = useLoaded(() => api<LevelSetTable[]>(`api/levels/${id}/scores`), [id]);
  const summary = useCatalogue().value?.find((each) => each.id === game);
  const waiting = tables
    ? tables.length === 0 && 'Nothing here yet. The top place is there for the taking.'
    : 'Fetching the scores…';
  return (
    <section class="stack" aria-labelledby="set-scores">
      <h2 id="set-scores">Best scores</h2>
      {summary &&
        tables?.map(({ board, rows }, index) => (
          <div key={board} class="stack">
            <h3 id={`table-${index}`}>
              <a href={tableLink(board)}>{describeTable(board, summary)}</a>
            </h3>
            <ScoreRows rows={rows} mode={readLeaderboardKey(board).mode as RoomMode} labelId={`table-${index}`} />
          </div>
        ))}
      <p role="status" class="empty">
        {error?.message ?? waiting}
      </p>
    </section>
  );
}
