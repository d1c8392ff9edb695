import './record.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { RoomMode } from '../../../shared/match/setup.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { readLeaderboardKey } from '../../../shared/protocol/leaderboard.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { describeTable } from '../../features/scores/describe-table.ts';
import { cardOf } from '../../games/index.ts';
import { PALETTE } from '../../kit/palette.ts';
import { tableLink } from '../../model/table-link.ts';
import { readBests } from '../../storage/bests.ts';
import { hasMedal, readMatches } from '../../storage/history.ts';
import { readSavedSets } from '../../storage/saved-sets.ts';
import { dailyStreak } from '../../storage/streak.ts';
import { SiteBar } from '../../ui/Bar.tsx';
import { counted, shortDate } from '../../ui/format.ts';
import { useCatalogue, useLoaded, useTitle } from '../../ui/hooks.ts';
import { ICONS } from '../../ui/icons.ts';
import { Pixels } from '../../ui/Pixels.tsx';

const MATCHES_AT_FIRST = 5;

/** Every lasting table, and the best of the dailies. */
function Bests({ game }: { game: GameSummary }): JSX.Element {
  const all = Object.entries(readBests())
    .map(([board, best]) => ({ board, ...best, ...readLeaderboardKey(board) }))
    .filter((best) => best.game === game.id && best.score > 0)
    .sort((a, b) => b.rules - a.rules || b.score - a.score);
  const bestDaily = all.find(({ named }) => named.daily);
  const bests = all.filter((best) => !best.named.daily || best === bestDaily);
  if (bests.length === 0) return <p>No best yet.</p>;
  return (
    <ul class="bests" aria-label="Personal bests">
      {bests.map(({ board, score, replayId, mode, named }) => (
        <li key={board}>
          <a href={tableLink(board)}>
            {describeTable(board, game)}
            {named.levels && ' · Saved walls'}
          </a>
          <b>{formatNumber(score)}</b>
          {replayId &&
            (FORMATS[mode as RoomMode].singlePlayer ? (
              <a href={`race/${replayId}`}>Beat this</a>
            ) : (
              <a href={`replay/${replayId}`}>Watch</a>
            ))}
        </li>
      ))}
    </ul>
  );
}

function GameRecord({ game }: { game: GameSummary }): JSX.Element | null {
  const card = cardOf(game.id);
  const { value: view } = useLoaded(() => card?.view(), [card]);
  if (!card) return null;
  return (
    <section style={{ '--tint': PALETTE[card.colour] }} aria-labelledby={game.id}>
      <h2 id={game.id}>
        <Pixels art={card.emblem} colour={card.colour} />
        {game.title}
      </h2>
      <Bests game={game} />
      <ul class="medals" aria-label="Medals">
        {view?.achievements?.map(({ id, title, goal }) => {
          const earned = hasMedal(game.id, id);
          return (
            <li key={id} data-earned={earned}>
              <Pixels art={ICONS.medal} colour={earned ? 'yellow' : 'slate'} />
              <span>
                <strong>{title}</strong>
                <span class="unseen">{earned ? ', earned' : ', not earned yet'}</span> <small>{goal}</small>
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function RecentMatches({ games }: { games: GameSummary[] }): JSX.Element {
  const [all, setAll] = useState(false);
  const matches = readMatches();
  if (matches.length === 0) return <p>Your matches will be listed here, with their replays.</p>;
  return (
    <>
      <table class="table" aria-labelledby="recent">
        <thead>
          <tr>
            {['Match', 'Score', 'When', 'Replay'].map((heading) => (
              <th scope="col" key={heading}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {matches
            .slice(0, all ? undefined : MATCHES_AT_FIRST)
            .map(({ match, game, mode, daily, score, won, playedAt, replayId }) => (
              <tr key={match}>
                <td>
                  {games.find(({ id }) => id === game)?.title} <small>{daily ? 'Daily' : FORMATS[mode].title}</small>{' '}
                  {won && <small class="good">Won</small>}
                </td>
                <td class="score">{formatNumber(score)}</td>
                <td>{shortDate(playedAt)}</td>
                <td>{replayId ? <a href={`replay/${replayId}`}>Watch</a> : 'Not kept'}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {matches.length > MATCHES_AT_FIRST && (
        <button type="button" class="link" onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${matches.length}`}
        </button>
      )}
    </>
  );
}

function SavedSets(): JSX.Element {
  const sets = readSavedSets();
  return (
    <>
      {sets.length === 0 && <p>The Breakout walls that you save will be listed here.</p>}
      <ul>
        {sets.map(({ id, title, savedAt }) => (
          <li key={id}>
            <a href={`walls/${id}`} dir="auto">
              {title}
            </a>{' '}
            <small>{shortDate(savedAt)}</small>
          </li>
        ))}
      </ul>
      <a class="button" href="edit">
        Wall editor
      </a>
    </>
  );
}

export function RecordPage(): JSX.Element {
  const { value: games = [], error } = useCatalogue();
  const streak = dailyStreak();
  useTitle('Your record');
  return (
    <>
      <SiteBar />
      <main class="page record-page">
        <h1>Your record</h1>
        <p>
          {streak > 0 && <b class="streak">Your streak: {counted(streak, 'day')}. </b>}
          {error?.message ?? 'All this is kept in this browser, with no account.'}
        </p>
        <div class="own-things">
          <section aria-labelledby="recent">
            <h2 id="recent">Recent matches</h2>
            <RecentMatches games={games} />
          </section>
          <section aria-labelledby="own-walls">
            <h2 id="own-walls">Your walls</h2>
            <SavedSets />
          </section>
        </div>
        <div class="game-records">
          {games.map((game) => (
            <GameRecord key={game.id} game={game} />
          ))}
        </div>
      </main>
    </>
  );
}
