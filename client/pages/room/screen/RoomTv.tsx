import type { JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import roomText from '#text/room';
import t from '#text/screen';
import { isBetweenMatches, isRunning } from '../../../../shared/protocol/room.ts';
import { type RoomProps, useRoom } from '../../../context/room.ts';
import { useBigScreen } from '../../../features/big-screen/big-screen.ts';
import { JoinCard } from '../../../features/big-screen/JoinCard.tsx';
import { ScreenLayout } from '../../../features/big-screen/ScreenLayout.tsx';
import { SoundNotice } from '../../../features/big-screen/SoundNotice.tsx';
import { NotInRoom } from '../../../features/joining/NotInRoom.tsx';
import { Queue, Tally } from '../../../features/lobby/Queue.tsx';
import { sharingIn } from '../../../features/local-players/InPlay.tsx';
import type { LocalControls } from '../../../features/local-players/use-local-players.ts';
import { GamePanel } from '../../../features/match/GamePanel.tsx';
import { useRoomMusic } from '../../../features/match/music.ts';
import { SkipVote } from '../../../features/match/SkipVote.tsx';
import { useSingleClicks } from '../../../field/double-click.ts';
import { fieldProgress } from '../../../kit/field-loader.ts';
import type { PageProps } from '../../../net/router.ts';
import { keysFor, organiserKeyFor } from '../../../storage/keys.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { tint } from '../../../ui/tint.ts';
import { useRoomControls } from '../playing.ts';
import { useRoomDialogs } from '../RoomDialogs.tsx';
import { ScreenSheet } from './ScreenSheet.tsx';

/** During a match the scores come first. With more players than this they leave no space for the tally. */
const PLAYERS_BESIDE_TALLY = 2;
const TALLY_IN_MATCH = 3;

interface ScreenProps extends RoomProps {
  playArea?: RefObject<HTMLElement | null>;
  onFrame?: LocalControls['onFrame'];
}

function Screen({ room, playArea, onFrame }: ScreenProps): JSX.Element {
  const { client, info, card, title, isPlaying } = room;
  const { openMenu, dialogs } = useRoomDialogs(room);
  const between = isBetweenMatches(info.phase);
  client.fieldLoading.value = fieldProgress.value < 100;
  useRoomMusic(room);
  useSingleClicks();
  const hasSpace = between || info.match.entrants.length <= PLAYERS_BESIDE_TALLY;
  const side = (
    <>
      <JoinCard code={client.code} locked={info.locked} />
      <Queue room={room} />
      {hasSpace && <Tally room={room} brief={between ? undefined : TALLY_IN_MATCH} />}
      <SoundNotice />
    </>
  );
  return (
    <>
      <ScreenLayout
        {...{ title, playArea, side }}
        tools={<IconButton icon="menu" label={roomText.menu.open()} onClick={openMenu} />}
        sheet={between && <ScreenSheet room={room} />}
        style={tint(card.colour)}
        data-phase={info.phase}
        data-steering={isPlaying && isRunning(info.phase)}
      >
        <GamePanel beside backdrop={between} room={room} sharing={sharingIn(room)} onFrame={onFrame}>
          <SkipVote room={room} />
        </GamePanel>
      </ScreenLayout>
      {dialogs}
    </>
  );
}

/** People can also play at the screen that runs the room, with its keys and gamepads. */
function OrganiserScreen({ room }: RoomProps): JSX.Element {
  const playArea = useRef<HTMLElement>(null);
  const { onFrame } = useRoomControls(room, playArea);
  return <Screen room={room} playArea={playArea} onFrame={onFrame} />;
}

/** One room on a big screen. In the browser that opened the room it runs it, and in any other it only watches. */
export function RoomTv({ id }: PageProps): JSX.Element {
  const { client, room } = useRoom(id, () => {
    const organiserKey = organiserKeyFor(id);
    return { watch: true, screen: true, name: t.name(), ...(organiserKey && { ...keysFor(id), organiserKey }) };
  });
  useBigScreen();
  if (!room) return <NotInRoom client={client} />;
  return client.options.organiserKey ? <OrganiserScreen room={room} /> : <Screen room={room} />;
}
