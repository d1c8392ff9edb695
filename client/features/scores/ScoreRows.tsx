import type { JSX } from 'preact';
import t from '#text/scores';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { RoomMode } from '../../../shared/match/setup.ts';
import type { ScoreRow } from '../../../shared/protocol/api.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { ownReplays } from '../../storage/history.ts';
import { duration, shortDate } from '../../ui/format.ts';
import type { Loaded } from '../../ui/loading.ts';
import { Table } from '../../ui/Table.tsx';
import s from './ScoreRows.module.css';

interface Props {
  rows: ScoreRow[];
  mode: RoomMode;
  label: string;
}

export function ScoreRows({ rows, mode, label }: Props): JSX.Element | null {
  if (rows.length === 0) return null;
  const { table, scoring, singlePlayer } = FORMATS[mode];
  const latest = table === 'latest';
  const mine = ownReplays();
  const headings = [t.column.players({ alone: singlePlayer }), t.column.score(), t.column.when(), t.column.replay()];
  return (
    <Table label={label} class={s.rows} headings={latest ? headings : [t.column.place(), ...headings]}>
      {rows.map(({ id, names, score, scores, winners, ticks, playedAt, replayId }, index) => (
        <tr key={id} data-mine={mine.has(id)}>
          {!latest && <td class={s.figure}>{formatNumber(index + 1)}</td>}
          <td class={s.names}>
            {names.map((name, seat) => (
              <bdi key={seat} data-won={scoring === 'contest' && winners.includes(seat)}>
                {name}
              </bdi>
            ))}
          </td>
          <td class={s.figure}>{(latest ? scores : [score]).map(formatNumber).join('-')}</td>
          <td>
            <time dateTime={playedAt}>{shortDate(playedAt)}</time>
          </td>
          <td>{replayId ? <a href={`replay/${replayId}`}>{t.watch({ length: duration(ticks) })}</a> : t.notKept()}</td>
        </tr>
      ))}
    </Table>
  );
}

/** Says why there are no scores to see, while there are none. */
export const ScoresStatus = ({ value, error }: Loaded<unknown[]>): JSX.Element => (
  <p role="status">{error?.message ?? (value ? value.length === 0 && t.empty() : t.fetching())}</p>
);
