import '../../features/big-screen/tv.css';
import type { JSX } from 'preact';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import { useBigScreen } from '../../features/big-screen/big-screen.ts';
import { JoinCard } from '../../features/big-screen/JoinCard.tsx';
import { ActivityLabel, useLiveRooms } from '../../features/live/LiveRooms.tsx';
import { Featured } from '../../features/match/Featured.tsx';
import { cardOf } from '../../games/index.ts';
import { openOnScreen } from '../../net/open-on-screen.ts';
import type { PageProps } from '../../net/router.ts';
import { lacksPassword } from '../../net/site.ts';
import { Bar } from '../../ui/Bar.tsx';
import { capitalised } from '../../ui/format.ts';
import { useAction, useTitle } from '../../ui/hooks.ts';
import { PasswordButton } from '../../ui/PasswordPrompt.tsx';
import { Pixels } from '../../ui/Pixels.tsx';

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

/** The best match on now, or the room whose watch code is `id`, and one click to a room on this screen. */
export function Tv({ id }: PageProps): JSX.Element {
  const rooms = useLiveRooms();
  const [open, busy] = useAction(openOnScreen);
  useTitle('TV');
  useBigScreen();
  return (
    <div class="room tv">
      <Bar>
        <h1 class="unseen">The best game on now</h1>
      </Bar>
      <main>{rooms && <Featured rooms={rooms} chosen={id} />}</main>
      <aside>
        <button type="button" class="primary open-here" data-default-focus aria-busy={busy} onClick={open}>
          Play on this screen
        </button>
        {lacksPassword() && <PasswordButton />}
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
