// What a watch code leads to: the match, and a way to play a game of one's own.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { CloseCode } from '../../../shared/protocol/close-codes.ts';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import type { RoomContext } from '../../context/room.ts';
import { NotInRoom } from '../../features/joining/NotInRoom.tsx';
import { Audience } from '../../features/match/Audience.tsx';
import { useWatchedRoom, WatchPanel } from '../../features/match/WatchPanel.tsx';
import { PlayLayout } from '../../field/PlayLayout.tsx';
import { playAlone } from '../../net/open-room.ts';
import type { PageProps } from '../../net/router.ts';
import { lacksPassword } from '../../net/site.ts';
import { useAction, useTitle, useWakeLock } from '../../ui/hooks.ts';
import { MessagePage } from '../../ui/MessagePage.tsx';
import { useRoomMusic } from '../room/music.ts';

function OwnGame({ room: { game, info } }: { room: RoomContext }): JSX.Element {
  const [play, busy] = useAction(() => playAlone(game.id));
  return (
    <section aria-labelledby="watching">
      <h2 id="watching">You are watching</h2>
      <p>
        {info.open
          ? 'This room is open to anyone. To join it, find it on the front page.'
          : 'To join these players, ask one of them for the room’s link.'}
      </p>
      <button type="button" class="primary" data-default-focus aria-busy={busy} onClick={play}>
        Play your own game
      </button>
      {lacksPassword() && <small>That needs this arcade’s password.</small>}
      <a class="button" href="./">
        All games
      </a>
    </section>
  );
}

/** It stops for the result, which the field marks with a jingle of its own. */
function Music({ room }: { room: RoomContext }): null {
  useRoomMusic(room);
  return null;
}

function Watching({ room }: { room: RoomContext }): JSX.Element {
  const { client, info, game, card, title } = room;
  const playArea = useRef<HTMLElement>(null);
  useTitle(title);
  useWakeLock(!isBetweenMatches(info.phase));
  const heading = (
    <>
      <h1>
        {game.title}
        <span class="mode">{title.slice(game.title.length)}</span>
      </h1>
      <Audience count={info.spectators} />
    </>
  );
  return (
    <PlayLayout
      field={room.ruleset.field}
      {...{ card, playArea, heading }}
      line={client.line}
      tools={null}
      side={<OwnGame room={room} />}
      playing={false}
    >
      <WatchPanel room={room} />
      {info.phase !== 'results' && <Music room={room} />}
    </PlayLayout>
  );
}

export function WatchPage({ id }: PageProps): JSX.Element {
  const { client, room } = useWatchedRoom(id);
  const ending = client.ending.value;
  if (room) return <Watching room={room} />;
  if (ending?.code === CloseCode.closed)
    return <MessagePage title="Nothing more to watch">{ending.message}</MessagePage>;
  return <NotInRoom client={client} />;
}
