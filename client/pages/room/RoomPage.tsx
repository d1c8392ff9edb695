import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import t from '#text/room';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { useDailyRival } from '../../context/rival.ts';
import { type RoomProps, useRoom } from '../../context/room.ts';
import { spokenResult } from '../../context/verdict-text.ts';
import { NotInRoom } from '../../features/joining/NotInRoom.tsx';
import { Tally } from '../../features/lobby/Queue.tsx';
import { useQuickPlay } from '../../features/lobby/quick-play.ts';
import { sharingIn } from '../../features/local-players/InPlay.tsx';
import { seatsAtEnds } from '../../features/local-players/roster.ts';
import { GamePanel } from '../../features/match/GamePanel.tsx';
import { MatchHeading } from '../../features/match/MatchHeading.tsx';
import { useRoomMusic } from '../../features/match/music.ts';
import { PauseButton } from '../../features/match/Pause.tsx';
import { SkipVote } from '../../features/match/SkipVote.tsx';
import { Chat } from '../../features/people/Chat.tsx';
import { NameBox } from '../../features/people/NameBox.tsx';
import { FirstHints } from '../../field/FirstHints.tsx';
import { HIDDEN_BY_THUMBS, PlayLayout } from '../../field/PlayLayout.tsx';
import { fieldProgress } from '../../kit/field-loader.ts';
import { navigate, type PageProps, route } from '../../net/router.ts';
import { challengeIn } from '../../storage/challenge.ts';
import { keysFor } from '../../storage/keys.ts';
import { savedName } from '../../storage/preferences.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Panel, Unseen } from '../../ui/Layout.tsx';
import { Spoken } from '../../ui/Spoken.tsx';
import { useWakeLock } from '../../ui/tab.ts';
import { Debug } from './Debug.tsx';
import { Invite } from './Invite.tsx';
import { useRoomControls, useStartAtOnce, useTurnAlert } from './playing.ts';
import { useRoomDialogs } from './RoomDialogs.tsx';
import s from './RoomPage.module.css';
import { RoomQueue } from './RoomQueue.tsx';
import { RoomSheet } from './RoomSheet.tsx';

function InRoom({ room }: RoomProps): JSX.Element {
  const { client, info, card, players, isHost, isPlaying, isUp } = room;
  const { people } = client;
  const playArea = useRef<HTMLElement>(null);
  const { openMenu, openPeople, dialogs } = useRoomDialogs(room);
  const frames = useMemo<number[] | undefined>(() => (route.peek().query.has('debug') ? [] : undefined), []);
  const { device, onFrame } = useRoomControls(room, playArea);
  const awaitsLevels = isHost && info.phase === 'lobby' && challengeIn(client.code).levels !== undefined;
  client.fieldLoading.value = fieldProgress.value < 100 || awaitsLevels;
  useTurnAlert(room);
  useRoomMusic(room);
  useQuickPlay(room);
  useDailyRival(room);
  useStartAtOnce(room);
  useWakeLock(!isBetweenMatches(info.phase) || room.queued >= 0);
  const tools = (
    <>
      <IconButton icon="people" label={t.people()} onClick={openPeople} class={HIDDEN_BY_THUMBS} />
      {room.entrant >= 0 && <PauseButton room={room} />}
      <IconButton icon="menu" label={t.menu.open()} onClick={openMenu} />
    </>
  );
  const side = (
    <>
      <RoomQueue room={room} />
      <Invite room={room} />
      <Tally room={room} class={s.afterChat} />
      <Panel>
        <NameBox people={people} room={info} />
      </Panel>
      <Chat people={people} enabled={info.chat} isHost={isHost} playing={isUp} class={s.chat} />
    </>
  );
  return (
    <>
      <PlayLayout
        {...{ card, playArea, tools, side }}
        heading={<MatchHeading room={room} />}
        field={room.ruleset.field}
        line={client.line}
        phase={info.phase}
        playing={isPlaying}
        steering={isUp}
        ends={device.hasTwoEnds ? seatsAtEnds(room) : undefined}
      >
        <GamePanel
          room={room}
          sharing={sharingIn(room)}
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
        {isBetweenMatches(info.phase) && <RoomSheet room={room} />}
        <Spoken text={room.title} />
        <Unseen aria-live="assertive">{spokenResult(room)}</Unseen>
      </PlayLayout>
      {dialogs}
    </>
  );
}

export function RoomPage({ id, watch }: PageProps): JSX.Element {
  const { client, room } = useRoom(id, () => ({ ...keysFor(id), watch, name: savedName.peek() }));
  // The address bar is what people copy, so it loses whatever a chat app added.
  useEffect(
    () =>
      navigate(`r/${id}${watch ? '/watch' : ''}${route.peek().query.has('quick') ? '?quick' : ''}`, { replace: true }),
    [id],
  );
  return room ? <InRoom room={room} /> : <NotInRoom client={client} />;
}
