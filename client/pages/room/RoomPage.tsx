import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { Queue, Tally } from '../../features/lobby/Queue.tsx';
import { useQuickPlay } from '../../features/lobby/quick-play.ts';
import { seatsAtEnds } from '../../features/local-players/roster.ts';
import { GamePanel } from '../../features/match/GamePanel.tsx';
import { PauseButton, SkipVote } from '../../features/match/MatchButtons.tsx';
import { useDailyRival } from '../../features/match/rival.ts';
import { Chat } from '../../features/people/Chat.tsx';
import { NameBox } from '../../features/people/NameBox.tsx';
import { useNotices } from '../../features/people/notices.ts';
import { PeoplePanel } from '../../features/people/PeoplePanel.tsx';
import { ConfirmRemoval } from '../../features/people/Remove.tsx';
import { Audience } from '../../features/room/Audience.tsx';
import { type RoomContext, useRoom } from '../../features/room/context.ts';
import { Menu, usePauseIfAlone } from '../../features/room/Menu.tsx';
import { useRoomMusic } from '../../features/room/music.ts';
import { NotInRoom } from '../../features/room/NotInRoom.tsx';
import { useRoomControls, useStartAtOnce, useTurnAlert } from '../../features/room/playing.ts';
import { FirstHints } from '../../field/FirstHints.tsx';
import { PlayLayout } from '../../field/PlayLayout.tsx';
import { fieldProgress } from '../../kit/field-loader.ts';
import { decidedBy, resultSummary } from '../../model/result-summary.ts';
import type { PageProps } from '../../net/router.ts';
import { navigate, route } from '../../net/router.ts';
import { challengeIn } from '../../storage/challenge.ts';
import { keysFor } from '../../storage/keys.ts';
import { savedName } from '../../storage/preferences.ts';
import { IconButton } from '../../ui/Button.tsx';
import { useShortcuts, useWakeLock } from '../../ui/hooks.ts';
import { ICONS } from '../../ui/icons.ts';
import { Pixels } from '../../ui/Pixels.tsx';
import { BetweenMatches } from './BetweenMatches.tsx';
import { CupSheet } from './CupSheet.tsx';
import { Debug } from './Debug.tsx';
import { Invite } from './Invite.tsx';

function announcement(room: RoomContext): string {
  if (room.info.phase !== 'results') return '';
  const { headline, detail } = resultSummary(room);
  return `${headline} ${detail} ${decidedBy(room)} ${room.info.match.entrants.map(({ name, score }) => `${name}: ${formatNumber(score)}.`).join(' ')}`;
}

function InRoom({ room }: { room: RoomContext }): JSX.Element {
  const { client, info, game, card, title, players, isHost, isPlaying, isUp } = room;
  const { people } = client;
  const playArea = useRef<HTMLElement>(null);
  const [menu, setMenu] = useState(false);
  const [peoplePanel, setPeoplePanel] = useState(false);
  const frames = useMemo<number[] | undefined>(() => (route.peek().query.has('debug') ? [] : undefined), []);
  const { device, onFrame } = useRoomControls(room, playArea);
  const awaitsLevels = isHost && info.phase === 'lobby' && challengeIn(client.code).levels !== undefined;
  client.fieldLoading.value = fieldProgress.value < 100 || awaitsLevels;
  useTurnAlert(room);
  useRoomMusic(room);
  useNotices(people);
  useQuickPlay(room);
  useDailyRival(room);
  useStartAtOnce(room);
  usePauseIfAlone(room, menu || peoplePanel);
  useWakeLock(!isBetweenMatches(info.phase) || room.queued >= 0);
  useShortcuts({ escape: () => setMenu(true) });
  const tools = (
    <>
      <IconButton icon="people" label="People" onClick={() => setPeoplePanel(true)} />
      {room.entrant >= 0 && <PauseButton room={room} />}
      <IconButton icon="menu" label="Menu (Esc)" onClick={() => setMenu(true)} />
    </>
  );
  const heading = (
    <>
      <h1>
        {game.title}
        <span class="mode">{title.slice(game.title.length)}</span>
      </h1>
      <Audience count={info.spectators} />
      {info.locked && (
        <span class="audience locked-mark" title="The host has locked the seats">
          <Pixels art={ICONS.lock} />
          <span>Seats locked</span>
        </span>
      )}
    </>
  );
  const side = (
    <>
      <Queue room={room} />
      <Invite code={client.code} locked={info.locked} full={info.seats.every(({ name }) => name)} />
      <Tally room={room} />
      <NameBox people={people} />
      <Chat people={people} enabled={info.chat} isHost={isHost} playing={isUp} />
    </>
  );
  return (
    <>
      <PlayLayout
        {...{ card, playArea, heading, tools, side }}
        field={room.ruleset.field}
        line={client.line}
        phase={info.phase}
        playing={isPlaying}
        steering={isUp}
        ends={device.hasTwoEnds ? seatsAtEnds(room) : undefined}
      >
        <GamePanel
          room={room}
          onFrame={(frame, flipped, spentMs) => {
            onFrame(frame, flipped);
            frames?.push(spentMs);
          }}
        >
          {isUp && info.phase === 'playing' && players.length === 1 && (
            <FirstHints card={card} controls={device.controlsOf(players[0].slot)} />
          )}
          <SkipVote room={room} />
          {frames && <Debug room={room} frames={frames} />}
        </GamePanel>
        {isBetweenMatches(info.phase) && (info.cup.stage ? <CupSheet room={room} /> : <BetweenMatches room={room} />)}
        <p class="unseen" aria-live="assertive">
          {announcement(room)}
        </p>
      </PlayLayout>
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
    </>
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
