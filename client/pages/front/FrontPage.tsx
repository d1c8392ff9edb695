import './front.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { isRunning } from '../../../shared/protocol/room.ts';
import { LiveRooms, useLiveRooms } from '../../features/live/LiveRooms.tsx';
import { cardOf } from '../../games/index.ts';
import { hostParty } from '../../net/host-party.ts';
import { openOnScreen } from '../../net/open-on-screen.ts';
import { lacksPassword } from '../../net/site.ts';
import { SiteBar } from '../../ui/Bar.tsx';
import { CodeBox } from '../../ui/CodeBox.tsx';
import { useAction, useCatalogue, useLoaded, useTitle } from '../../ui/hooks.ts';
import { ICONS } from '../../ui/icons.ts';
import { PasswordButton } from '../../ui/PasswordPrompt.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import { DailyCard, StreakReminder } from './DailyCard.tsx';
import { GameCard } from './GameCard.tsx';
import { WaysToPlay, type Wish } from './WaysToPlay.tsx';

function Gatherings({ onWish }: { onWish(wish: Wish): void }): JSX.Element {
  const [host] = useAction(hostParty);
  const [openHere] = useAction(openOnScreen);
  const gathering = (
    icon: keyof typeof ICONS,
    title: string,
    about: string,
    act: (title: string) => void,
  ): JSX.Element => (
    <button type="button" aria-label={title} aria-description={about} onClick={() => act(title)}>
      <Pixels art={ICONS[icon]} colour="cyan" />
      <span>
        <strong>{title}</strong> <small>{about}</small>
      </span>
    </button>
  );
  return (
    <div class="gatherings">
      {gathering('people', 'With friends', 'Send a link. Co-op, versus or in turns.', (title) =>
        onWish({ title, together: true }),
      )}
      {gathering('screen', 'On this screen', 'Play with gamepads, or join by QR code.', () => openHere())}
      {gathering('crown', 'Host a party', 'A whole class or canteen plays at once.', () => host())}
    </div>
  );
}

function OnNow({ games }: { games: GameSummary[] }): JSX.Element {
  const rooms = useLiveRooms();
  const [isWanted, setWanted] = useState(false);
  if (!isWanted && rooms?.some(({ phase }) => isRunning(phase))) setWanted(true);
  // Only once there is a match to show: it brings the SDK and Phaser.
  const { value: Featured } = useLoaded(
    () => (isWanted ? import('../../features/match/Featured.tsx').then((part) => part.Featured) : undefined),
    [isWanted],
  );
  return (
    <section class="on-now" aria-labelledby="on-now">
      <h2 id="on-now">On now</h2>
      {Featured && rooms && rooms.length > 0 && (
        <div class="featured">
          <Featured rooms={rooms} silent />
        </div>
      )}
      {rooms && rooms.length > 0 && <LiveRooms rooms={rooms} games={games} />}
      {rooms?.length === 0 && <p>Nobody is playing just now. Matches show here live, for anyone to watch.</p>}
    </section>
  );
}

function Locked(): JSX.Element {
  return (
    <section class="stack" aria-labelledby="locked">
      <h2 id="locked">A private arcade</h2>
      <p>Starting a game, and seeing who is playing, need its password. Joining by a link or a code does not.</p>
      <PasswordButton />
    </section>
  );
}

export function FrontPage(): JSX.Element {
  const { value: games, error } = useCatalogue();
  const [wish, setWish] = useState<Wish>();
  const locked = lacksPassword();
  useTitle('');
  return (
    <>
      <SiteBar />
      <main class="page front">
        <h1>Pick a game. Everyone plays.</h1>
        <CodeBox />
        {!locked && <StreakReminder />}
        {games ? (
          <>
            <div class="game-cards">
              {games.map(({ id, title }) => {
                const card = cardOf(id);
                return (
                  card && <GameCard key={id} card={card} title={title} onMore={() => setWish({ title, game: id })} />
                );
              })}
            </div>
            <Gatherings onWish={setWish} />
            {locked ? <Locked /> : <DailyCard games={games} />}
            <div class="front-side">
              {!locked && <OnNow games={games} />}
              <section class="stack" aria-labelledby="own-walls">
                <h2 id="own-walls">Walls of your own</h2>
                <p>
                  <a href="edit">Build a Breakout wall</a>, and send a friend the link.
                </p>
              </section>
            </div>
            {wish && <WaysToPlay wish={wish} games={games} onClose={() => setWish(undefined)} />}
          </>
        ) : (
          <p role="status">{error ? `${error.message} Then reload this page.` : 'Fetching the games…'}</p>
        )}
      </main>
    </>
  );
}
