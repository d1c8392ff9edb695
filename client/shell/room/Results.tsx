import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sum } from '../../../shared/core/maths.ts';
import { settingsOf } from '../../../shared/protocol/match-info.ts';
import type { Unranked } from '../../../shared/protocol/room.ts';
import type { RoomInfo } from '../../../shared/protocol/state.ts';
import { readStored, writeStored } from '../../kit/preferences.ts';
import { points, seatTint } from '../format.ts';
import { HelpMark } from '../parts/HelpMark.tsx';
import { ICONS } from '../parts/icons.ts';
import { Pixels } from '../parts/Pixels.tsx';
import { challengeIn } from './challenge.ts';
import { absenceOf, type RoomContext } from './context.ts';

const BESTS_KEPT = 200;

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

/** Notes a score in this browser's bests, and says how it stands. Seeing the same match again changes nothing. */
function personalBest(board: string, score: number, match: string): string {
  const { [board]: before, ...others } = readStored<Record<string, { score: number; match: string }>>('bests', {});
  const best = !before || score > before.score ? { score, match } : before;
  writeStored('bests', Object.fromEntries([...Object.entries(others), [board, best]].slice(-BESTS_KEPT)));
  if (best.score === 0) return '';
  return best.match === match ? 'A new personal best!' : `Your personal best is ${points(best.score)}.`;
}

function tableLink(info: RoomInfo): string {
  const way = { game: info.game, mode: info.mode, seats: String(info.match.entrants.length), ...settingsOf(info) };
  const table = info.daily ? { game: info.game, daily: 'today' } : way;
  return `scores?${new URLSearchParams({ ...table, rules: String(info.match.rules) })}`;
}

/** The scores of the match just played, and what became of them. */
export function Results({ room, passive }: { room: RoomContext; passive?: boolean }): JSX.Element {
  const { info, format, entrant, client } = room;
  const { entrants, record, unranked, rank, board, replayId, stretch, seed } = info.match;
  const contest = format.scoring === 'contest';
  const total = sum(entrants.map(({ score }) => score));
  const mine = contest ? entrants[entrant]?.score : total;
  const counts = board !== '' && entrant >= 0 && format.table === 'best';
  const best = useMemo(() => counts && personalBest(board, mine, `${client.code} ${stretch}`), [counts, stretch]);
  const run = challengeIn(client.code);
  const target = format.singlePlayer && run.seed === seed ? run.scores?.at(-1) : undefined;
  const ranked = entrants
    .map((each, seat) => ({ ...each, seat }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  return (
    <>
      {!contest && (
        <p class="total">
          <span class="unseen">Score: </span>
          {points(total)}
        </p>
      )}
      {entrants.length > 1 && (
        <ol class="standings" aria-label="Scores">
          {ranked.map(({ seat, sessionId, name, score, won, handicap }) => (
            <li key={seat} style={seatTint(seat)}>
              <b>{seat + 1}</b>
              <bdi>{name}</bdi>
              <HelpMark amount={handicap} />
              {absenceOf(info, sessionId) && <small class="tag absent">{absenceOf(info, sessionId)}</small>}
              {contest && won && <Pixels art={ICONS.crown} />}
              <span class="score">{points(score)}</span>
            </li>
          ))}
        </ol>
      )}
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
        {best && `${best} `}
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
    </>
  );
}
