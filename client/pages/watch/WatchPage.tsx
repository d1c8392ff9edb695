// What a watch code leads to: the match, and a way to play a game of one's own.

import type { JSX } from 'preact';
import t from '#text/watch';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { type RoomProps, useRoom } from '../../context/room.ts';
import { NotInRoom } from '../../features/joining/NotInRoom.tsx';
import { GamePanel } from '../../features/match/GamePanel.tsx';
import { MatchHeading } from '../../features/match/MatchHeading.tsx';
import { useRoomMusic } from '../../features/match/music.ts';
import { PlayLayout } from '../../field/PlayLayout.tsx';
import { playAlone } from '../../net/open.ts';
import type { PageProps } from '../../net/router.ts';
import { lacksPassword } from '../../net/site.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Layout.tsx';
import { MessagePage } from '../../ui/MessagePage.tsx';
import { useTitle, useWakeLock } from '../../ui/tab.ts';

function OwnGame({ room: { game, info } }: RoomProps): JSX.Element {
  return (
    <Panel title={t.title()} aria-label={t.title()}>
      <p>{info.open ? t.isOpen() : t.askForLink()}</p>
      <Button kind="primary" data-default-focus onClick={() => playAlone(game.id)}>
        {t.playOwn()}
      </Button>
      {lacksPassword() && <small>{t.needsPassword()}</small>}
      <LinkButton href="./">{t.allGames()}</LinkButton>
    </Panel>
  );
}

/** It stops for the result, which the field marks with a jingle of its own. */
function Music({ room }: RoomProps): null {
  useRoomMusic(room);
  return null;
}

function Watching({ room }: RoomProps): JSX.Element {
  const { client, info, card, title } = room;
  useTitle(title);
  useWakeLock(!isBetweenMatches(info.phase));
  return (
    <PlayLayout
      field={room.ruleset.field}
      card={card}
      heading={<MatchHeading room={room} />}
      line={client.line}
      side={<OwnGame room={room} />}
      playing={false}
    >
      <GamePanel verdict room={room} />
      {info.phase !== 'results' && <Music room={room} />}
    </PlayLayout>
  );
}

export function WatchPage({ id }: PageProps): JSX.Element {
  const { client, room } = useRoom(id);
  const ending = client.ending.value;
  if (room) return <Watching room={room} />;
  if (ending?.code === 'closed') return <MessagePage title={t.closed()}>{ending.message}</MessagePage>;
  return <NotInRoom client={client} />;
}
