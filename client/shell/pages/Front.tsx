import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { GameSummary, RoomSummary } from '../../../shared/protocol/api.ts';
import { cardOf } from '../../games/index.ts';
import { PALETTE } from '../../kit/palette.ts';
import { api } from '../../net/site.ts';
import { useCatalogue, useLoaded, useTitle } from '../hooks.ts';
import { CodeBox } from '../parts/CodeBox.tsx';
import { LiveRooms, useLiveRooms } from '../parts/LiveRooms.tsx';
import { Pixels } from '../parts/Pixels.tsx';
import { showToast } from '../parts/Toast.tsx';
import { SiteBar } from '../parts/Tools.tsx';
import { HostParty } from '../party/HostParty.tsx';
import { navigate } from '../router.ts';

function GameCard({ game: { id, title, modes } }: { game: GameSummary }): JSX.Element | null {
  const [busy, setBusy] = useState(false);
  const card = cardOf(id);
  const open = (path: string, request: object, query = ''): void => {
    if (busy) return;
    setBusy(true);
    api<RoomSummary>(path, { game: id, ...request })
      .then(({ code }) => navigate(`r/${code}${query}`), showToast)
      .finally(() => setBusy(false));
  };
  if (!card) return null;
  return (
    <section class="game-card" style={{ '--tint': PALETTE[card.colour] }} aria-labelledby={id} aria-busy={busy}>
      <Pixels art={card.emblem} colour={card.colour} />
      <h2 id={id}>{title}</h2>
      <p>{card.blurb}</p>
      <div class="modes">
        {modes.map(({ id: mode }) => (
          <button type="button" key={mode} onClick={() => open('api/rooms', { mode, autoSeats: true })}>
            {FORMATS[mode].title}
          </button>
        ))}
      </div>
      <div class="extras">
        <button
          type="button"
          class="link"
          title="Play whoever else asks"
          onClick={() => open('api/quick', {}, '?quick')}
        >
          Quick play
        </button>
        <button
          type="button"
          class="link"
          title="One seed for everyone today"
          onClick={() => open('api/rooms', { mode: 'solo', daily: true })}
        >
          Daily challenge
        </button>
      </div>
    </section>
  );
}

export function Front(): JSX.Element {
  const { value: games, error } = useCatalogue();
  const rooms = useLiveRooms();
  // Asked for only once the page is usable: it brings the games, the SDK and Phaser.
  const { value: Featured } = useLoaded(
    () => games && import('../parts/Featured.tsx').then((part) => part.Featured),
    [games],
  );
  useTitle('');
  return (
    <>
      <SiteBar />
      <main class="front">
        <div class="pitch">
          <h1>Pick a game. Send a link.</h1>
          <p>Play together, head to head or in turns, while everyone else watches. No sign-up.</p>
        </div>
        <div class="ways-in">
          <HostParty />
          <CodeBox />
        </div>
        <div class="game-cards">
          {games?.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
          {!games && <p role="status">{error ? `${error.message} Then reload this page.` : 'Fetching the games…'}</p>}
        </div>
        <section class="on-now" aria-label="On now">
          <div class="featured">{Featured && rooms && <Featured rooms={rooms} silent />}</div>
          {games && rooms && rooms.length > 0 && <LiveRooms rooms={rooms} games={games} />}
        </section>
      </main>
    </>
  );
}
