import type { JSX } from 'preact';
import t from '#text/crowd';
import lobby from '#text/lobby';
import type { RoomProps } from '../../context/room.ts';
import { crowdTint } from '../../field/CrowdLeaders.tsx';
import type { CrowdView, SeatView } from '../../model/room/seats.ts';
import { Button } from '../../ui/Button.tsx';
import { Name } from '../../ui/Name.tsx';
import { TeamBadge } from '../../ui/Team.tsx';
import s from './Crowd.module.css';

/** Shows a seat's team, and for whoever may change it moves the seat on to the next. */
export function TeamButton({
  room,
  seat: { seat, team, name, sessionId },
}: RoomProps & { seat: SeatView }): JSX.Element {
  const { info, isHost, send } = room;
  if (team < 0 || !(isHost || sessionId === room.sessionId)) return <TeamBadge team={team} />;
  return (
    <Button
      kind="small"
      title={t.changeTeam({ name })}
      onClick={() => send('team', { seat, team: (team + 1) % info.teams })}
    >
      <TeamBadge team={team} named />
    </Button>
  );
}

interface Props {
  crowd: CrowdView;
  /** Given if a name can be pressed. */
  onOpen?(seat: SeatView): void;
}

/** How many have come, and the names of the others. */
export function Crowd({ crowd: { people, bots, others, more }, onOpen }: Props): JSX.Element {
  return (
    <div class={s.crowd} data-testid="crowd">
      <p>{t.here({ people, bots })}</p>
      <ul aria-label={lobby.seat.list()}>
        {others.map((seat) => (
          <li key={seat.seat} style={crowdTint(seat)}>
            <button type="button" disabled={!onOpen} onClick={() => onOpen?.(seat)}>
              <TeamBadge team={seat.team} />
              <Name name={seat.name} bot={seat.bot} />
            </button>
          </li>
        ))}
        {more > 0 && <li>{t.more({ count: more })}</li>}
      </ul>
    </div>
  );
}
