import '../../features/big-screen/tv.css';
import './between-matches.css';
import type { JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { isBetweenMatches, isRunning } from '../../../shared/protocol/room.ts';
import { useBigScreen } from '../../features/big-screen/big-screen.ts';
import { JoinCard } from '../../features/big-screen/JoinCard.tsx';
import { CupActions, cupWaitingFor } from '../../features/cup/CupActions.tsx';
import { CupBoard } from '../../features/cup/CupBoard.tsx';
import { connectedPads } from '../../features/local-players/roster.ts';
import type { LocalControls } from '../../features/local-players/use-local-players.ts';
import { GamePanel } from '../../features/match/GamePanel.tsx';
import { SkipVote } from '../../features/match/MatchButtons.tsx';
import { type RoomContext, useRoom } from '../../features/room/context.ts';
import { useRoomMusic } from '../../features/room/music.ts';
import { NotInRoom } from '../../features/room/NotInRoom.tsx';
import { useRoomControls } from '../../features/room/playing.ts';
import { useRoomDialogs } from '../../features/room/RoomDialogs.tsx';
import { useSingleClicks } from '../../field/double-click.ts';
import { fieldStyle } from '../../field/field-style.ts';
import { fieldProgress } from '../../kit/field-loader.ts';
import { PALETTE } from '../../kit/palette.ts';
import type { PageProps } from '../../net/router.ts';
import { keysFor, organiserKeyFor } from '../../storage/keys.ts';
import { Bar } from '../../ui/Bar.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { useTitle } from '../../ui/hooks.ts';
import { ScreenActions, WaitingFor } from './ScreenActions.tsx';
import { ScreenLobby } from './ScreenLobby.tsx';
import { ScreenResults } from './ScreenResults.tsx';
import { ScreenQueue, ScreenTally } from './SideLists.tsx';

function Cup({ room }: { room: RoomContext }): JSX.Element {
  return (
    <section class="tv-sheet" aria-label="Cup">
      <CupBoard room={room} />
      <p class="tv-waiting" role="status">
        {room.client.trouble.value || cupWaitingFor(room)}
      </p>
      {room.isHost && <CupActions room={room} />}
    </section>
  );
}

function KeyHints(): JSX.Element {
  return connectedPads.value.length > 0 ? (
    <p class="tv-keys">
      <kbd>A</kbd> Choose <kbd>B</kbd> Menu <kbd>Start</kbd> Join, or be ready
    </p>
  ) : (
    <p class="tv-keys">Got a gamepad? Press a button on it to join.</p>
  );
}

function BetweenMatches({ room }: { room: RoomContext }): JSX.Element {
  const inLobby = room.info.phase === 'lobby';
  return (
    <section class="tv-sheet" key={room.info.phase} aria-label={inLobby ? 'Lobby' : 'Results'}>
      {inLobby ? <ScreenLobby room={room} /> : <ScreenResults room={room} />}
      <WaitingFor room={room} />
      {room.isHost && <ScreenActions room={room} />}
      {room.isHost && inLobby && <KeyHints />}
    </section>
  );
}

interface ScreenProps {
  room: RoomContext;
  playArea?: RefObject<HTMLElement | null>;
  onFrame?: LocalControls['onFrame'];
}

function Screen({ room, playArea, onFrame }: ScreenProps): JSX.Element {
  const { client, info, card, title, isPlaying } = room;
  const { openMenu, dialogs } = useRoomDialogs(room);
  const between = isBetweenMatches(info.phase);
  client.fieldLoading.value = fieldProgress.value < 100;
  useTitle(title);
  useRoomMusic(room);
  useSingleClicks();
  return (
    <div
      class="room tv"
      data-phase={info.phase}
      data-between={between}
      data-steering={isPlaying && isRunning(info.phase)}
      style={{ '--tint': PALETTE[card.colour], ...fieldStyle(room.ruleset.field) }}
    >
      <Bar tools={<IconButton icon="menu" label="Menu (Esc)" onClick={openMenu} />}>
        <h1 class="unseen">{title}</h1>
      </Bar>
      <main ref={playArea}>
        <GamePanel room={room} onFrame={onFrame}>
          <SkipVote room={room} />
        </GamePanel>
        {between && (info.cup.stage ? <Cup room={room} /> : <BetweenMatches room={room} />)}
      </main>
      <aside>
        <JoinCard code={client.code} locked={info.locked} />
        <ScreenQueue room={room} />
        <ScreenTally room={room} />
      </aside>
      {dialogs}
    </div>
  );
}

/** People can also play at the screen that runs the room, with its keys and gamepads. */
function OrganiserScreen({ room }: { room: RoomContext }): JSX.Element {
  const playArea = useRef<HTMLElement>(null);
  const asHost = { ...room, isHost: true };
  const { onFrame } = useRoomControls(asHost, playArea);
  return <Screen room={asHost} playArea={playArea} onFrame={onFrame} />;
}

/** One room on a big screen. In the browser that opened the room it runs it, and in any other it only watches. */
export function RoomTv({ id }: PageProps): JSX.Element {
  const { client, room } = useRoom(id, () => {
    const organiserKey = organiserKeyFor(id);
    return { watch: true, screen: true, name: 'Big screen', ...(organiserKey && { ...keysFor(id), organiserKey }) };
  });
  useBigScreen();
  if (!room) return <NotInRoom client={client} />;
  return client.options.organiserKey ? <OrganiserScreen room={room} /> : <Screen room={room} />;
}
