import './tv.css';
import type { JSX } from 'preact';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { shareLink } from '../../net/site.ts';
import { useTitle, useWakeLock } from '../hooks.ts';
import { AddressChooser } from '../parts/AddressChooser.tsx';
import { Qr } from '../parts/Qr.tsx';
import { Bar } from '../parts/Tools.tsx';
import { BetweenMatches } from '../room/BetweenMatches.tsx';
import { type RoomContext, useRoom } from '../room/context.ts';
import { GamePanel } from '../room/GamePanel.tsx';
import { useRoomMusic } from '../room/music.ts';
import { NotInRoom } from '../room/NotInRoom.tsx';
import { Queue, Tally } from '../room/Queue.tsx';
import type { PageProps } from '../router.ts';

function Projected({ room }: { room: RoomContext }): JSX.Element {
  const { client, info, title } = room;
  const link = shareLink(`r/${client.code}`);
  useTitle(title);
  useWakeLock(true);
  useRoomMusic(room);
  return (
    <div class="room tv" data-phase={info.phase}>
      <Bar>
        <h1>{title}</h1>
      </Bar>
      <main class="play-area">
        <GamePanel room={room} />
        {isBetweenMatches(info.phase) && <BetweenMatches room={room} passive />}
      </main>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and holds nothing else that a keyboard can reach */}
      <aside class="side" tabIndex={0} aria-label="Joining, the queue and the tally">
        <section class="poster">
          <h2>{info.locked ? 'Seats locked. Scan to watch' : 'Scan to play'}</h2>
          <Qr link={link} />
          <p translate={false}>
            {link.replace(/^https?:\/\//, '').slice(0, -client.code.length)}
            <wbr />
            {client.code}
          </p>
          <AddressChooser />
        </section>
        <Queue room={room} passive />
        <Tally room={room} passive />
      </aside>
    </div>
  );
}

/** One room for a projector. It only ever watches. */
export function RoomTv({ id }: PageProps): JSX.Element {
  const { client, room } = useRoom(id, () => ({ watch: true, name: 'Big screen' }));
  return room ? <Projected room={room} /> : <NotInRoom client={client} />;
}
