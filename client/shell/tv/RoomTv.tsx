import './tv.css';
import './between-matches.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isBetweenMatches, isRunning } from '../../../shared/protocol/room.ts';
import { PALETTE } from '../../kit/palette.ts';
import { keysFor, organiserKeyFor } from '../../net/keys.ts';
import { useShortcuts, useTitle } from '../hooks.ts';
import { Bar, IconButton } from '../parts/Tools.tsx';
import { PeoplePanel } from '../people/PeoplePanel.tsx';
import { ConfirmRemoval } from '../people/Remove.tsx';
import { useSingleClicks } from '../play/double-click.ts';
import { type RoomContext, useRoom } from '../room/context.ts';
import { GamePanel } from '../room/GamePanel.tsx';
import { Menu, usePauseIfAlone } from '../room/Menu.tsx';
import { useRoomMusic } from '../room/music.ts';
import { NotInRoom } from '../room/NotInRoom.tsx';
import type { PageProps } from '../router.ts';
import { useBigScreen } from './big-screen.ts';
import { JoinCard } from './JoinCard.tsx';
import { ScreenActions, WaitingFor } from './ScreenActions.tsx';
import { ScreenLobby } from './ScreenLobby.tsx';
import { ScreenResults } from './ScreenResults.tsx';
import { ScreenQueue, ScreenTally } from './SideLists.tsx';

function BetweenMatches({ room }: { room: RoomContext }): JSX.Element {
  const inLobby = room.info.phase === 'lobby';
  return (
    <section class="tv-sheet" key={room.info.phase} aria-label={inLobby ? 'Lobby' : 'Results'}>
      {inLobby ? <ScreenLobby room={room} /> : <ScreenResults room={room} />}
      <WaitingFor room={room} />
      {room.isHost && <ScreenActions room={room} />}
      {room.isHost && (
        <p class="tv-keys">
          <kbd>A</kbd> or <kbd>Enter</kbd> chooses <kbd>B</kbd> or <kbd>Esc</kbd> for the menu
        </p>
      )}
    </section>
  );
}

function Screen({ room }: { room: RoomContext }): JSX.Element {
  const { client, info, card, title, isHost, isPlaying } = room;
  const playArea = useRef<HTMLElement>(null);
  const [menu, setMenu] = useState(false);
  const [peoplePanel, setPeoplePanel] = useState(false);
  const between = isBetweenMatches(info.phase);
  useTitle(title);
  useRoomMusic(room);
  useSingleClicks();
  usePauseIfAlone(room, menu || peoplePanel);
  useShortcuts({ escape: () => setMenu(true) });
  return (
    <div
      class="room tv"
      data-phase={info.phase}
      data-between={between}
      data-steering={isPlaying && isRunning(info.phase)}
      style={{ '--tint': PALETTE[card.colour] }}
    >
      <Bar tools={<IconButton icon="menu" label="Menu (Esc)" onClick={() => setMenu(true)} />}>
        <h1 class="unseen">{title}</h1>
      </Bar>
      <main ref={playArea}>
        <GamePanel room={room} />
        {between && <BetweenMatches room={room} />}
      </main>
      <aside>
        <JoinCard code={client.code} locked={info.locked} />
        <ScreenQueue room={room} />
        <ScreenTally room={room} />
      </aside>
      {menu && <Menu room={room} onClose={() => setMenu(false)} onPeople={() => setPeoplePanel(true)} />}
      {peoplePanel && (
        <PeoplePanel
          people={client.people}
          isHost={isHost}
          handOver={(sessionId) => client.request('host', { sessionId })}
          onClose={() => setPeoplePanel(false)}
        />
      )}
      {isHost && <ConfirmRemoval people={client.people} />}
    </div>
  );
}

/** One room on a big screen. In the browser that opened the room it runs it, and in any other it only watches. */
export function RoomTv({ id }: PageProps): JSX.Element {
  const { client, room } = useRoom(id, () => {
    const organiserKey = organiserKeyFor(id);
    return { watch: true, screen: true, name: 'Big screen', ...(organiserKey && { ...keysFor(id), organiserKey }) };
  });
  useBigScreen();
  if (!room) return <NotInRoom client={client} />;
  return <Screen room={{ ...room, isHost: room.isHost || client.options.organiserKey !== undefined }} />;
}
