import './results.css';
import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { readLeaderboardKey } from '../../../shared/protocol/leaderboard.ts';
import type { Unranked } from '../../../shared/protocol/room.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { medalFor } from '../../model/ending.ts';
import { type Ranking, rankingOf, resultSummary } from '../../model/result-summary.ts';
import { tableLink } from '../../model/table-link.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { CountUp } from '../../ui/CountUp.tsx';
import { counted, ordinal } from '../../ui/format.ts';
import { ICONS } from '../../ui/icons.ts';
import { HelpMark } from '../../ui/Marks.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import { seatTint } from '../../ui/tint.ts';
import { rivalIn } from '../match/rival.ts';
import { absenceOf, playedEachOther, type RoomContext } from '../room/context.ts';
import { Awards } from './Awards.tsx';
import { noteResult, scoreOf, seatPlayed } from './note-result.ts';
import { ShareRun } from './ShareRun.tsx';

/** The sheet shows after this long. sheet.css has the same time. */
const ARRIVAL_MS = 900;

const WHY_UNRANKED: Record<Unranked, string> = {
  bots: 'a bot played',
  'stand-in': 'a bot played for someone who was away',
  handicap: 'someone had help',
  seed: 'the seed was chosen',
  levels: 'it was played on loaded walls',
  'short-turns': 'the turns were short',
};

const RECORD = {
  '': '',
  saving: 'Saving…',
  retrying: 'Not saved yet: the database is away. The server keeps trying.',
  lost: 'This match could not be saved: the database has been away too long.',
};

function Standings({ room: { info, format }, ranking }: { room: RoomContext; ranking: Ranking }): JSX.Element {
  const { decider } = ranking;
  // Where goals are both the score and what decided it, they are said once.
  const repeats = decider?.counts.every((count, seat) => count === info.match.entrants[seat].score);
  return (
    <ol class="standings" aria-label="Scores" data-decided={Boolean(decider)}>
      {ranking.seats.map((seat) => {
        const { sessionId, name, score, won, handicap } = info.match.entrants[seat];
        return (
          <li key={seat} style={seatTint(seat)}>
            <b>{seat + 1}</b>
            <bdi>{name}</bdi>
            <HelpMark amount={handicap} />
            {absenceOf(info, sessionId) && <small class="tag absent">{absenceOf(info, sessionId)}</small>}
            {format.scoring === 'contest' && won && <Pixels art={ICONS.crown} />}
            {!repeats && <span class="score">{decider ? `${formatNumber(score)} points` : formatNumber(score)}</span>}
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
            <span style={seatTint(seat)}>{formatNumber(decider.counts[seat])}</span>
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
  const { info, format, entrant, game } = room;
  const { entrants, record, unranked, rank, board, replayId, stretch, skipped } = info.match;
  const contest = format.scoring === 'contest';
  const isOwn = !playedEachOther(room);
  const mine = isOwn ? scoreOf(room) : undefined;
  const { best, achievements, streak } = useMemo(() => noteResult(room), [stretch, record]);
  const rival = rivalIn(room);
  const target = rival?.scores.at(-1);
  const { daily, levels } = readLeaderboardKey(board).named;
  const ranking = rankingOf(room);
  const place = contest ? ranking.seats.indexOf(entrant) + 1 : undefined;
  const medal =
    entrant >= 0 && isOwn && !skipped
      ? medalFor({ won: entrants[entrant].won, score: mine ?? 0, place, field: entrants.length, best })
      : undefined;
  return (
    <div class="result">
      <div class="result-scores">
        <Lead ranking={ranking} score={mine} />
        {best?.isNew && (
          <p class="new-best">
            A new personal best
            {!isOwn && (
              <>
                {' '}
                for <bdi>{entrants[entrant].name}</bdi>
              </>
            )}
            !
          </p>
        )}
        {entrants.length > 1 && <Standings room={room} ranking={ranking} />}
      </div>
      <Awards room={room} medal={medal} achievements={achievements} leader={ranking.seats[0]} />
      <div class="result-notes">
        <p class="record">
          {target !== undefined && (
            <strong>
              {entrants[0].score > target ? 'You beat' : 'You did not beat'} {formatNumber(target)} (
              <bdi>{rival?.name}</bdi>
              ).{' '}
            </strong>
          )}
          {record === 'saved' && rank > 0 && (
            <strong>
              Rank {rank} {daily ? 'in the daily challenge' : levels ? 'on these walls' : 'of all time'}.{' '}
            </strong>
          )}
          {best && !best.isNew && isOwn && `Your personal best is ${formatNumber(best.score)}. `}
          {record !== 'saved'
            ? RECORD[record]
            : unranked
              ? `Saved, but not ranked: ${WHY_UNRANKED[unranked]}.`
              : 'Saved.'}
        </p>
        {streak > 1 && <p class="streak">Your streak: {counted(streak, 'day')}.</p>}
        {record === 'saved' && !passive && (
          // In a tab of their own, so that looking does not give up the seat.
          <div class="links">
            <a href={`replay/${replayId}`} target="_blank" rel="noopener">
              Watch the replay
            </a>
            <a
              href={board ? tableLink(board) : `scores?game=${game.id}&mode=${info.mode}`}
              target="_blank"
              rel="noopener"
            >
              Score table
            </a>
            {format.singlePlayer && seatPlayed(room) >= 0 && Boolean(mine) && (
              <ShareRun
                run={{
                  title: game.title,
                  score: entrants[0].score,
                  replayId,
                  day: daily,
                  standing: rank > 0 ? `${ordinal(rank)} place` : '',
                }}
              />
            )}
          </div>
        )}
      </div>
      {(resultSummary(room).happy || best?.isNew) && <Confetti />}
    </div>
  );
}
