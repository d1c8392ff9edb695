import type { JSX } from 'preact';
import t from '#text/crowd';
import lobby from '#text/lobby';
import type { RoomProps } from '../../context/room.ts';
import { crowdTint } from '../../field/CrowdLeaders.tsx';
import type { CrowdView, SeatView } from '../../model/room/seats.ts';
import { Name } from '../../ui/Name.tsx';
import s from './Crowd.module.css';

interface Props extends RoomProps {
  crowd: CrowdView;
  onOpen(seat: SeatView): void;
}

/** How many have come, and the names of the others. A host can press one, to change its team or remove it. */
export function Crowd({ room, crowd: { people, bots, others, more }, onOpen }: Props): JSX.Element {
  return (
    <div class={s.crowd} data-testid="crowd">
      <p>{t.here({ people, bots })}</p>
      <ul class={s.names} aria-label={lobby.seat.list()}>
        {others.map((seat) => (
          <li key={seat.seat} style={crowdTint(seat)}>
            <button type="button" disabled={!room.isHost} onClick={() => onOpen(seat)}>
              <Name name={seat.name} bot={seat.bot} team={seat.team} />
            </button>
          </li>
        ))}
        {more > 0 && <li>{t.more({ count: more })}</li>}
      </ul>
    </div>
  );
}
