import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/crowd';
import lobby from '#text/lobby';
import type { RoomProps } from '../../context/room.ts';
import { crowdTint } from '../../field/CrowdLeaders.tsx';
import { type CrowdView, type SeatView, seatsOf } from '../../model/room/seats.ts';
import { Dialog, Done } from '../../ui/Dialog.tsx';
import { Actions } from '../../ui/Layout.tsx';
import { Name } from '../../ui/Name.tsx';
import s from './Crowd.module.css';
import { SeatControls } from './SeatControls.tsx';

const holderOf = ({ sessionId, slot }: SeatView): string => `${sessionId} ${slot}`;

/** How many have come, and the names of the others. A host can press one, to change its team or remove it. */
export function Crowd({ room, crowd: { people, bots, others, more } }: RoomProps & { crowd: CrowdView }): JSX.Element {
  const [holder, setHolder] = useState('');
  const opened = room.isHost ? seatsOf(room).find((seat) => holderOf(seat) === holder) : undefined;
  return (
    <div class={s.crowd} data-testid="crowd">
      <p>{t.here({ people, bots })}</p>
      <ul aria-label={lobby.seat.list()}>
        {others.map((seat) => (
          <li key={seat.seat} style={crowdTint(seat)}>
            <button type="button" disabled={!room.isHost} onClick={() => setHolder(holderOf(seat))}>
              <Name name={seat.name} bot={seat.bot} team={seat.team} />
            </button>
          </li>
        ))}
        {more > 0 && <li>{t.more({ count: more })}</li>}
      </ul>
      {opened && (
        <Dialog title={opened.name} onClose={() => setHolder('')}>
          <Actions>
            <SeatControls room={room} seat={opened} />
          </Actions>
          <Done />
        </Dialog>
      )}
    </div>
  );
}
