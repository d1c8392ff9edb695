import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/front';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { ARENA_GAME, isRunning } from '../../../shared/protocol/room.ts';
import { LiveRooms, useLiveRooms } from '../../features/live/LiveRooms.tsx';
import { cardOf } from '../../games/index.ts';
import type { Card } from '../../kit/view.ts';
import { hostParty, joinQuickPlay, openOnScreen } from '../../net/open.ts';
import { lacksPassword } from '../../net/site.ts';
import { CodeBox } from '../../ui/CodeBox.tsx';
import { LanguageChoice } from '../../ui/LanguageChoice.tsx';
import { linkTo, Section } from '../../ui/Layout.tsx';
import { useCatalogue, useLoaded } from '../../ui/loading.ts';
import { Page } from '../../ui/Page.tsx';
import { PasswordButton } from '../../ui/PasswordPrompt.tsx';
import { DailyCard, StreakReminder } from './DailyCard.tsx';
import s from './FrontPage.module.css';
import { GameCard } from './GameCard.tsx';
import { Way } from './Way.tsx';
import { WaysToPlay } from './WaysToPlay.tsx';

function Starts({ games }: { games: GameSummary[] }): JSX.Element {
  const [asked, ask] = useState<{ card?: Card }>();
  const dropIn = (): Promise<void> => joinQuickPlay(ARENA_GAME, 'arena');
  return (
    <>
      <div class={s.games}>
        {games
          .flatMap(({ id }) => cardOf(id) ?? [])
          .map((card) => (
            <GameCard key={card.id} card={card} onMore={() => ask({ card })} />
          ))}
      </div>
      <div class={s.gatherings}>
        <Way icon="people" title={t.friends.title()} about={t.friends.about()} onClick={() => ask({})} />
        <Way icon="screen" title={t.screen.title()} about={t.screen.about()} onClick={openOnScreen} />
        <Way icon="crown" title={t.party.title()} about={t.party.about()} onClick={hostParty} />
        <Way icon="arena" title={t.arena.title()} about={t.arena.about()} onClick={dropIn} />
      </div>
      {asked && <WaysToPlay games={games} card={asked.card} onClose={() => ask(undefined)} />}
    </>
  );
}

function OnNow(): JSX.Element {
  const rooms = useLiveRooms();
  const [isWanted, setWanted] = useState(false);
  if (!isWanted && rooms?.some(({ phase }) => isRunning(phase))) setWanted(true);
  // Only once there is a match to show: it brings the SDK and Phaser.
  const { value: Featured } = useLoaded(
    () => (isWanted ? import('../../features/match/Featured.tsx').then((part) => part.Featured) : undefined),
    [isWanted],
  );
  return (
    <Section title={t.onNow.title()}>
      {Featured && rooms && rooms.length > 0 && <Featured rooms={rooms} silent />}
      {rooms?.length === 0 ? <p>{t.onNow.nobody()}</p> : rooms && <LiveRooms rooms={rooms} />}
    </Section>
  );
}

const Locked = (): JSX.Element => (
  <Section title={t.locked.title()}>
    <p>{t.locked.about()}</p>
    <PasswordButton />
  </Section>
);

export function FrontPage(): JSX.Element {
  const { value: games, error } = useCatalogue();
  const locked = lacksPassword();
  return (
    <Page title="" class={s.front}>
      <h1>{t.title()}</h1>
      <CodeBox class={s.code} />
      {!locked && <StreakReminder />}
      {games ? (
        <>
          <Starts games={games} />
          {locked ? <Locked /> : <DailyCard />}
          <div class={s.side}>
            {!locked && <OnNow />}
            <Section title={t.walls.title()}>
              <p>{t.walls.about({ a: linkTo('edit') })}</p>
            </Section>
            <LanguageChoice />
          </div>
        </>
      ) : (
        <p role="status">{error ? t.notLoaded({ problem: error.message }) : common.fetchingGames()}</p>
      )}
    </Page>
  );
}
