import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DailyChallenge, DailySummary, GameSummary } from '../../../shared/protocol/api.ts';
import { addDays } from '../../../shared/protocol/daily.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { ShareRun } from '../../features/results/ShareRun.tsx';
import { cardOf } from '../../games/index.ts';
import { watchDaily } from '../../net/daily.ts';
import { openRoom } from '../../net/open-room.ts';
import { dailyBest } from '../../storage/bests.ts';
import { dailyStreak, hasPlayedToday } from '../../storage/streak.ts';
import { counted, ordinal } from '../../ui/format.ts';
import { useAction } from '../../ui/hooks.ts';
import { Pixels } from '../../ui/Pixels.tsx';

function timeLeft(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function Row({ day, challenge, title }: { day: string; challenge: DailyChallenge; title: string }): JSX.Element | null {
  const { game, people, place, best, leader, yesterday } = challenge;
  const [card, noted] = [cardOf(game), dailyBest(game, day)];
  // The server knows if a saved run has been removed. Only this browser knows of one that it did not see saved.
  const mine = best ?? (noted?.replayId ? undefined : noted);
  const [play, busy] = useAction(() => openRoom({ game, mode: 'solo', daily: true }));
  if (!card) return null;
  const standing = place > 0 ? `${ordinal(place)} of ${people}` : '';
  return (
    <li data-played={mine !== undefined}>
      <Pixels art={card.emblem} colour={card.colour} />
      <div>
        <a href={`scores?game=${game}&daily=${day}`}>{title}</a>{' '}
        {mine && <strong>✓ {[formatNumber(mine.score), standing].filter(Boolean).join(' · ')}</strong>}
        <small>
          {leader ? (
            <>
              Leader: {formatNumber(leader.score)} by <bdi>{leader.names[0]}</bdi>
            </>
          ) : (
            'No scores yet'
          )}
        </small>
        {yesterday && (
          <small>
            <a href={`scores?game=${game}&daily=${addDays(day, -1)}`}>Yesterday</a>: {formatNumber(yesterday.score)} by{' '}
            <bdi>{yesterday.names[0]}</bdi>
          </small>
        )}
      </div>
      {mine?.replayId && mine.score > 0 && (
        <ShareRun run={{ score: mine.score, replayId: mine.replayId, title, day, standing }} />
      )}
      <button
        type="button"
        class="small"
        aria-label={`${mine ? 'Again' : 'Play'}: the ${title} daily challenge`}
        aria-busy={busy}
        onClick={play}
      >
        {mine ? 'Again' : 'Play'}
      </button>
    </li>
  );
}

/** On a phone the card is below the first screen, so whoever has a streak to keep is led to it. */
export function StreakReminder(): JSX.Element | null {
  const streak = dailyStreak();
  if (streak === 0 || hasPlayedToday()) return null;
  function showCard(): void {
    const heading = document.getElementById('daily');
    heading?.scrollIntoView();
    heading?.focus();
  }
  return (
    <button type="button" class="streak-reminder" onClick={showCard}>
      <span class="streak">Your streak: {counted(streak, 'day')}.</span> Play today’s challenge
    </button>
  );
}

export function DailyCard({ games }: { games: GameSummary[] }): JSX.Element | null {
  const [daily, setDaily] = useState<DailySummary>();
  useEffect(() => watchDaily(setDaily), []);
  if (!daily) return null;
  const streak = dailyStreak();
  return (
    <section class="daily-card" aria-labelledby="daily">
      <h2 id="daily" tabIndex={-1}>
        Daily challenge
      </h2>
      <p>
        {streak > 0 ? <b class="streak">Your streak: {counted(streak, 'day')}.</b> : 'The same games for everyone.'}{' '}
        <span>New ones in {timeLeft(daily.secondsLeft)}.</span>
      </p>
      <ul>
        {games.map(({ id, title }) => {
          const challenge = daily.challenges.find(({ game }) => game === id);
          return challenge && <Row key={id} day={daily.day} challenge={challenge} title={title} />;
        })}
      </ul>
    </section>
  );
}
