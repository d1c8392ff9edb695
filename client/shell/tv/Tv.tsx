import './tv.css';
import type { JSX } from 'preact';
import { shareLink } from '../../net/site.ts';
import { useCatalogue, useTitle, useWakeLock } from '../hooks.ts';
import { AddressChooser } from '../parts/AddressChooser.tsx';
import { Featured } from '../parts/Featured.tsx';
import { LiveRooms, useLiveRooms } from '../parts/LiveRooms.tsx';
import { Qr } from '../parts/Qr.tsx';
import { Bar } from '../parts/Tools.tsx';

export function Tv(): JSX.Element {
  const rooms = useLiveRooms();
  const { value: games } = useCatalogue();
  useTitle('TV');
  useWakeLock(true);
  return (
    <div class="room tv">
      <Bar>
        <h1>The best game on now</h1>
      </Bar>
      <main class="play-area">{rooms && <Featured rooms={rooms} />}</main>
      <aside class="side">
        <section class="poster">
          <h2>Scan to play</h2>
          <Qr link={shareLink('')} />
          <p translate={false}>{shareLink('').replace(/^https?:\/\/|\/$/g, '')}</p>
          <AddressChooser />
        </section>
        {games && rooms && <LiveRooms rooms={rooms.slice(0, 4)} games={games} />}
      </aside>
    </div>
  );
}
