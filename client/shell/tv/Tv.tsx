import './tv.css';
import type { JSX } from 'preact';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import { cardOf } from '../../games/index.ts';
import { capitalised } from '../format.ts';
import { useAction, useTitle } from '../hooks.ts';
import { ActivityLabel, useLiveRooms } from '../parts/LiveRooms.tsx';
import { Pixels } from '../parts/Pixels.tsx';
import { Bar } from '../parts/Tools.tsx';
import { useBigScreen } from './big-screen.ts';
import { Featured } from './Featured.tsx';
import { JoinCard } from './JoinCard.tsx';
import { openOnScreen } from './open-on-screen.ts';

const ROOMS_SHOWN = 2;

function RoomLink({ room }: { room: RoomSummary }): JSX.Element {
  const card = cardOf(room.game);
  return (
    <a href={`r/${room.code}/tv`}>
      {card && <Pixels art={card.emblem} colour={card.colour} />}
      <strong>
        {capitalised(room.game)} · {FORMATS[room.mode].title}
      </strong>
      <ActivityLabel room={room} />
    </a>
  );
}

/** The best match on now, and one click to a room on this screen. */
export function Tv(): JSX.Element {
  const rooms = useLiveRooms();
  const [open, busy] = useAction(openOnScreen);
  useTitle('TV');
  useBigScreen();
  return (
    <div class="room tv">
      <Bar>
        <h1 class="unseen">The best game on now</h1>
      </Bar>
      <main>{rooms && <Featured rooms={rooms} />}</main>
      <aside>
        <button type="button" class="primary open-here" data-default-focus aria-busy={busy} onClick={open}>
          Play on this screen
        </button>
        <JoinCard />
        {rooms && rooms.length > 0 && (
          <nav class="tv-rooms" aria-label="On now">
            {rooms.slice(0, ROOMS_SHOWN).map((room) => (
              <RoomLink key={room.code} room={room} />
            ))}
          </nav>
        )}
      </aside>
    </div>
  );
}
