import './results.css';
import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sum } from '../../../shared/core/maths.ts';
import { settingsOf } from '../../../shared/protocol/match-info.ts';
import type { Unranked } from '../../../shared/protocol/room.ts';
import type { RoomInfo } from '../../../shared/protocol/state.ts';
import { points, seatTint } from '../format.ts';
import { Confetti } from '../parts/Confetti.tsx';
import { CountUp } from '../parts/CountUp.tsx';
import { HelpMark } from '../parts/HelpMark.tsx';
import { ICONS } from '../parts/icons.ts';
import { Pixels } from '../parts/Pixels.tsx';
import { Awards } from './Awards.tsx';
import { challengeIn } from './challenge.ts';
import { absenceOf, type RoomContext } from './context.ts';
import { medalFor } from './ending.ts';
import { notePersonalBest } from './personal-best.ts';
import { type Ranking, rankingOf, resultSummary } from './result-summary.ts';

/** The sheet shows after this long. sheet.css has the same time. */
const ARRIVAL_MS = 900;

const WHY_UNRANKED: Record<Unranked, string> = {
  bots: 'a bot played',
  'stand-in': 'a bot played for someone who was away',
  handicap: 'someone had help',
  seed: 'the seed was chosen',
  levels: 'it was played on loaded walls',
};

const RECORD = {
  '': '',
  saving: 'Saving…',
  retrying: 'Not saved yet: the database is away. The server keeps trying.',
  lost: 'This match could not be saved: the database has been away too long.',
};

function tableLink(info: RoomInfo): string {
  const way = { game: info.game, mode: info.mode, seats: String(info.match.entrants.length), ...settingsOf(info) };
  const table = info.daily ? { game: info.game, daily: 'today' } : way;
  return `scores?${new URLSearchParams({ ...table, rules: String(info.match.rules) })}`;
}

function Standings({ room: { info, format }, ranking }: { room: RoomContext; ranking: Ranking }): JSX.Element {
  return (
    <ol class="standings" aria-label="Scores" data-decided={Boolean(ranking.decider)}>
      {ranking.seats.map((seat) => {
        const { sessionId, name, score, won, handicap } = info.match.entrants[seat];
        return (
          <li key={seat} style={seatTint(seat)}>
            <b>{seat + 1}</b>
            <bdi>{name}</bdi>
            <HelpMark amount={handicap} />
            {absenceOf(info, sessionId) && <small class="tag absent">{absenceOf(info, sessionId)}</small>}
            {format.scoring === 'contest' && won && <Pixels art={ICONS.crown} />}
            <span class="score">{ranking.decider ? `${points(score)} points` : points(score)}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** The figure that the results lead with: what decided a contest, or else a score. */
function Lead({ ranking: { seats, decider }, score }: { ranking: Ranking; score?: number }): JSX.Element | null {
  if (decider) {
    return (
      <p class="decider">
        <small>{decider.label}</small>{' '}
        {seats.map((seat, place) => (
          <Fragment key={seat}>
            {place > 0 && ' - '}
            <span style={seatTint(seat)}>{points(decider.counts[seat])}</span>
          </Fragment>
        ))}
      </p>
    );
  }
  if (score === undefined) return null;
  return (
    <p class="total">
      <span class="unseen">Score: </span>
      <CountUp to={score} after={ARRIVAL_MS} />
    </p>
  );
}

/** The scores of the match just played, what they earned, and what became of them. */
export function Results({ room, passive }: { room: RoomContext; passive?: boolean }): JSX.Element {
  const { info, format, entrant, client } = room;
  const { entrants, record, unranked, rank, board, replayId, stretch, seed, skipped } = info.match;
  const contest = format.scoring === 'contest';
  const total = sum(entrants.map(({ score }) => score));
  const mine = contest ? entrants[entrant]?.score : total;
  const counts = board !== '' && entrant >= 0 && format.table === 'best';
  const best = useMemo(
    () => (counts ? notePersonalBest(board, mine, `${client.code} ${stretch}`) : undefined),
    [counts, stretch],
  );
  const run = challengeIn(client.code);
  const target = format.singlePlayer && run.seed === seed ? run.scores?.at(-1) : undefined;
  const ranking = rankingOf(room);
  const place = contest ? ranking.seats.indexOf(entrant) + 1 : undefined;
  const medal =
    entrant >= 0 && !skipped
      ? medalFor({ won: entrants[entrant].won, score: mine, place, field: entrants.length, best })
      : undefined;
  return (
    <div class="result">
      <div class="result-scores">
        <Lead ranking={ranking} score={mine} />
        {best?.isNew && <p class="new-best">A new personal best!</p>}
        {entrants.length > 1 && <Standings room={room} ranking={ranking} />}
      </div>
      <Awards room={room} medal={medal} leader={ranking.seats[0]} />
      <div class="result-notes">
        <p class="record">
          {target !== undefined && (
            <strong>
              {total > target ? 'You beat' : 'You did not beat'} <bdi>{run.name}</bdi>'s {points(target)}.{' '}
            </strong>
          )}
          {record === 'saved' && rank > 0 && (
            <strong>
              Rank {rank} {info.daily ? 'in the daily challenge' : 'of all time'}.{' '}
            </strong>
          )}
          {best && !best.isNew && `Your personal best is ${points(best.score)}. `}
          {record !== 'saved'
            ? RECORD[record]
            : unranked
              ? `Saved, but not ranked: ${WHY_UNRANKED[unranked]}.`
              : 'Saved.'}
        </p>
        {record === 'saved' && !passive && (
          // In a tab of their own, so that looking does not give up the seat.
          <p class="links">
            <a href={`replay/${replayId}`} target="_blank" rel="noopener">
              Watch the replay
            </a>
            <a href={tableLink(info)} target="_blank" rel="noopener">
              Score table
            </a>
          </p>
        )}
      </div>
      {(resultSummary(room).happy || best?.isNew) && <Confetti />}
    </div>
  );
}
