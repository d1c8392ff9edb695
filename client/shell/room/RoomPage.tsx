import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isBetweenMatches, isRunning } from '../../../shared/protocol/room.ts';
import { fieldProgress } from '../../kit/field-loader.ts';
import { savedName } from '../../kit/preferences.ts';
import { keysFor } from '../../net/keys.ts';
import { points } from '../format.ts';
import { useShortcuts, useWakeLock } from '../hooks.ts';
import { ICONS } from '../parts/icons.ts';
import { Pixels } from '../parts/Pixels.tsx';
import { Bar, IconButton } from '../parts/Tools.tsx';
import { Chat } from '../people/Chat.tsx';
import { NameBox } from '../people/NameBox.tsx';
import { useNotices } from '../people/notices.ts';
import { PeoplePanel } from '../people/PeoplePanel.tsx';
import { ConfirmRemoval } from '../people/Remove.tsx';
import type { PageProps } from '../router.ts';
import { navigate, route } from '../router.ts';
import { BetweenMatches } from './BetweenMatches.tsx';
import { type RoomContext, useRoom } from './context.ts';
import { Debug } from './Debug.tsx';
import { GamePanel } from './GamePanel.tsx';
import { Invite } from './Invite.tsx';
import { Menu, usePauseIfAlone } from './Menu.tsx';
import { NotInRoom } from './NotInRoom.tsx';
import { useRoomControls, useTurnAlert } from './playing.ts';
import { Queue, Tally } from './Queue.tsx';
import { useQuickPlay } from './quick-play.ts';
import { resultSummary } from './result-summary.ts';
import { TouchPad, touching } from './TouchPad.tsx';

function announcement(room: RoomContext): string {
  if (room.info.phase !== 'results') return '';
  const { headline, detail } = resultSummary(room);
  return `${headline} ${detail} ${room.info.match.entrants.map(({ name, score }) => `${name}: ${points(score)}.`).join(' ')}`;
}

function SkipVote({ room: { info, entrant, isUp, send } }: { room: RoomContext }): JSX.Element | null {
  const asking = info.match.entrants.find(({ wantsSkip }) => wantsSkip);
  if (!asking || !isUp || isBetweenMatches(info.phase)) return null;
  return info.match.entrants[entrant].wantsSkip ? (
    <p class="vote">Waiting for the others to agree to skip…</p>
  ) : (
    <button type="button" class="vote" onClick={() => send('skip')}>
      <bdi>{asking.name}</bdi> wants to skip this wall. Agree
    </button>
  );
}

function InRoom({ room }: { room: RoomContext }): JSX.Element {
  const { client, info, game, card, title, isHost, isPlaying, isUp, send } = room;
  const { people } = client;
  const playArea = useRef<HTMLElement>(null);
  const [menu, setMenu] = useState(false);
  const [peoplePanel, setPeoplePanel] = useState(false);
  const frames = useMemo<number[] | undefined>(() => (route.peek().query.has('debug') ? [] : undefined), []);
  const controls = useRoomControls(room, playArea);
  const thumbs = isPlaying && touching.value;
  client.fieldLoading = fieldProgress.value < 100;
  useTurnAlert(room);
  useNotices(people);
  useQuickPlay(room);
  usePauseIfAlone(room, menu || peoplePanel);
  useWakeLock(!isBetweenMatches(info.phase) || room.queued >= 0);
  useShortcuts({ escape: () => setMenu(true) });
  // On a phone the page may have been scrolled to the link or the chat.
  useEffect(() => {
    if (isPlaying || room.seat >= 0) scrollTo(0, 0);
  }, [isPlaying, room.seat >= 0]);
  const tools = (
    <>
      {isUp && isRunning(info.phase) && <IconButton icon="pause" label="Pause (P)" onClick={() => send('pause')} />}
      {!thumbs && <IconButton icon="people" label="People" onClick={() => setPeoplePanel(true)} />}
      <IconButton icon="menu" label="Menu (Esc)" onClick={() => setMenu(true)} />
    </>
  );
  return (
    <div
      class="room"
      data-phase={info.phase}
      data-playing={isPlaying}
      data-thumbs={thumbs}
      data-steers={isUp && card.touch}
    >
      <Bar tools={tools}>
        <h1>
          {game.title}
          <span class="mode">{title.slice(game.title.length)}</span>
        </h1>
        {info.spectators > 0 && (
          <span class="audience">
            <Pixels art={ICONS.eye} colour="grey" />
            {info.spectators} <span>watching</span>
          </span>
        )}
        {info.locked && (
          <span class="audience locked-mark" title="The host has locked the seats">
            <Pixels art={ICONS.lock} />
            <span>Seats locked</span>
          </span>
        )}
      </Bar>
      <main class="play-area" ref={playArea}>
        <GamePanel
          room={room}
          onFrame={(_frame, flipped, spentMs) => {
            controls.flipped = flipped;
            frames?.push(spentMs);
          }}
        >
          <SkipVote room={room} />
          {frames && <Debug room={room} frames={frames} />}
        </GamePanel>
        {isBetweenMatches(info.phase) && <BetweenMatches room={room} />}
        {thumbs && <TouchPad scheme={card.touch} />}
        <p class="unseen" aria-live="assertive">
          {announcement(room)}
        </p>
      </main>
      <aside class="side">
        <Queue room={room} />
        <Invite code={client.code} locked={info.locked} />
        <NameBox people={people} />
        <Tally room={room} />
        <Chat people={people} enabled={info.chat} isHost={isHost} playing={isUp} />
      </aside>
      {menu && <Menu room={room} onClose={() => setMenu(false)} onPeople={() => setPeoplePanel(true)} />}
      {peoplePanel && (
        <PeoplePanel
          people={people}
          isHost={isHost}
          handOver={(sessionId) => client.request('host', { sessionId })}
          onClose={() => setPeoplePanel(false)}
        />
      )}
      {isHost && <ConfirmRemoval people={people} />}
    </div>
  );
}

export function RoomPage({ id, watch }: PageProps): JSX.Element {
  const { client, room } = useRoom(id, () => {
    return { ...keysFor(id), watch, name: savedName.peek() };
  });
  // The address bar is what people copy, so it loses whatever a chat app added.
  useEffect(
    () =>
      navigate(`r/${id}${watch ? '/watch' : ''}${route.peek().query.has('quick') ? '?quick' : ''}`, { replace: true }),
    [id],
  );
  return room ? <InRoom room={room} /> : <NotInRoom client={client} />;
}
