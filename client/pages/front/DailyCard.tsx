import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/front';
import modes from '#text/modes';
import type { DailyChallenge, DailySummary } from '../../../shared/protocol/api.ts';
import { addDays } from '../../../shared/protocol/daily.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { ShareRun } from '../../features/results/ShareRun.tsx';
import { cardOf } from '../../games/index.ts';
import { watchDaily } from '../../net/daily.ts';
import { openRoom } from '../../net/open.ts';
import { dailyBest } from '../../storage/bests.ts';
import { dailyStreak, hasPlayedToday } from '../../storage/streak.ts';
import { Button } from '../../ui/Button.tsx';
import { linkTo, Section } from '../../ui/Layout.tsx';
import { Streak } from '../../ui/Name.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import { joined } from '../../ui/titles.ts';
import s from './DailyCard.module.css';

function Row({ day, challenge }: { day: string; challenge: DailyChallenge }): JSX.Element | null {
  const { game, people, place, best, leader, yesterday } = challenge;
  const [card, noted] = [cardOf(game), dailyBest(game, day)];
  // The server knows if a saved run has been removed. Only this browser knows of one that it did not see saved.
  const mine = best ?? (noted?.replayId ? undefined : noted);
  const play = (): Promise<void> => openRoom({ game, mode: 'solo', daily: true });
  if (!card) return null;
  const [title, again] = [card.text.title(), mine !== undefined];
  const standing = place > 0 ? t.daily.standing({ place: common.place({ place }), people }) : undefined;
  const tableOf = (daily: string): string => `scores?game=${game}&daily=${daily}`;
  return (
    <li>
      <Pixels art={card.emblem} colour={card.colour} class={s.emblem} />
      <div class={s.about}>
        <a href={tableOf(day)}>{title}</a>{' '}
        {mine && <strong data-tone="good">✓ {joined(formatNumber(mine.score), standing ?? [])}</strong>}
        <small data-clipped>
          {leader ? t.daily.leader({ score: leader.score, name: leader.names }) : t.daily.noScores()}
        </small>
        {yesterday && (
          <small data-clipped>
            {t.daily.yesterday({ a: linkTo(tableOf(addDays(day, -1))), score: yesterday.score, name: yesterday.names })}
          </small>
        )}
      </div>
      {mine?.replayId && mine.score > 0 && (
        <ShareRun run={{ score: mine.score, replayId: mine.replayId, title, day, standing }} />
      )}
      <Button kind="small" aria-label={t.daily.playLabel({ again, game: title })} onClick={play}>
        {t.daily.play({ again })}
      </Button>
    </li>
  );
}

/** On a phone the card is below the first screen, so whoever has a streak to keep is led to it. */
export function StreakReminder(): JSX.Element | null {
  const streak = dailyStreak();
  if (streak === 0 || hasPlayedToday()) return null;
  function showCard(): void {
    const card = document.getElementById('daily');
    card?.scrollIntoView();
    card?.focus();
  }
  return (
    <Button class={s.reminder} onClick={showCard}>
      <Streak days={streak} /> {t.daily.reminder()}
    </Button>
  );
}

export function DailyCard(): JSX.Element | null {
  const [daily, setDaily] = useState<DailySummary>();
  useEffect(() => watchDaily(setDaily), []);
  if (!daily) return null;
  const [streak, minutes] = [dailyStreak(), Math.ceil(daily.secondsLeft / 60)];
  return (
    <Section title={modes.daily()} id="daily" tabIndex={-1}>
      <p>
        {streak > 0 ? <Streak days={streak} /> : t.daily.same()}{' '}
        {t.daily.newIn({ hours: Math.floor(minutes / 60), minutes: minutes % 60 })}
      </p>
      <ul class={s.challenges}>
        {daily.challenges.map((challenge) => (
          <Row key={challenge.game} day={daily.day} challenge={challenge} />
        ))}
      </ul>
    </Section>
  );
}
