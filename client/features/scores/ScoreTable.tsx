import type { JSX } from 'preact';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { RoomMode } from '../../../shared/match/setup.ts';
import type { ScoreRow } from '../../../shared/protocol/api.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { api } from '../../net/site.ts';
import { ownReplays } from '../../storage/history.ts';
import { duration, shortDate } from '../../ui/format.ts';
import { useLoaded } from '../../ui/hooks.ts';

export function ScoreRows({ rows, mode, labelId }: { rows: ScoreRow[]; mode: RoomMode; labelId: string }): JSX.Element {
  const { table, scoring, singlePlayer } = FORMATS[mode];
  const latest = table === 'latest';
  const mine = ownReplays();
  return (
    <table class="table" aria-labelledby={labelId}>
      <thead>
        <tr>
          {!latest && <th scope="col">#</th>}
          <th scope="col">{singlePlayer ? 'Player' : 'Players'}</th>
          <th scope="col">Score</th>
          <th scope="col" class="when">
            When
          </th>
          <th scope="col">Replay</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, names, score, scores, winners, ticks, playedAt, replayId }, place) => (
          <tr key={id} data-mine={mine.has(id)}>
            {!latest && <td class="place">{place + 1}</td>}
            <td class="names">
              {names.map((name, seat) => (
                <bdi key={seat} data-won={scoring === 'contest' && winners.includes(seat)}>
                  {name}
                </bdi>
              ))}
            </td>
            <td class="score">{latest ? scores.join('-') : formatNumber(score)}</td>
            <td class="when">
              <time dateTime={playedAt}>{shortDate(playedAt)}</time>
            </td>
            <td>{replayId ? <a href={`replay/${replayId}`}>Watch {duration(ticks)}</a> : 'Not kept'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `query` is as for `GET /api/scores`. */
export function ScoreTable({ query, mode, title }: { query: string; mode: RoomMode; title: string }): JSX.Element {
  const { value: rows, error } = useLoaded(() => api<ScoreRow[]>(`api/scores?${query}`), [query]);
  const waiting = rows
    ? rows.length === 0 && 'Nothing here yet. The top place is there for the taking.'
    : 'Fetching the scores…';
  return (
    <div class="stack">
      <h2 id="score-table">{title}</h2>
      {rows && rows.length > 0 && <ScoreRows rows={rows} mode={mode} labelId="score-table" />}
      <p role="status" class="empty">
        {error?.message ?? waiting}
      </p>
    </div>
  );
}
