import type { JSX } from 'preact';
import common from '#text/common';
import lobby from '#text/lobby';
import t from '#text/screen';
import type { RoomProps } from '../../../context/room.ts';
import { Crowd } from '../../../features/lobby/Crowd.tsx';
import type { SeatProps } from '../../../features/lobby/SeatControls.tsx';
import { SeatName, SeatStatus, useSeatDialog } from '../../../features/lobby/Seats.tsx';
import { LocalPlayerLine } from '../../../features/local-players/Lobby.tsx';
import { controlsLabel, TryLights } from '../../../features/local-players/PlayerControls.tsx';
import { crowdTint } from '../../../field/CrowdLeaders.tsx';
import { isHouseBot, isTaken } from '../../../model/room/room.ts';
import { crowdOf, seatsOf } from '../../../model/room/seats.ts';
import { Button } from '../../../ui/Button.tsx';
import { HelpMark, SeatNumber } from '../../../ui/Name.tsx';
import s from './ScreenSeats.module.css';

const CROWD_NAMED = 20;

function SeatCard({ room, seat, onOpen }: SeatProps & { onOpen(): void }): JSX.Element {
  const { local, pad, handicap } = seat;
  const device = local ? controlsLabel(room, local) : pad ? t.phonePad() : isHouseBot(seat) && common.bot();
  return (
    <Button
      class={s.card}
      style={crowdTint(seat)}
      data-free={!isTaken(seat)}
      disabled={!isTaken(seat) || !room.isHost}
      onClick={onOpen}
    >
      <SeatNumber seat={seat.seat} class={s.number} />
      <span class={s.line}>
        <SeatName seat={seat} />
        {local && <TryLights player={local} />}
      </span>
      {isTaken(seat) && (
        <span class={s.line}>
          <bdi class={s.device}>{device}</bdi>
          <HelpMark amount={handicap} />
          <SeatStatus seat={seat} />
        </span>
      )}
    </Button>
  );
}

/** A card for each seat. It is one stop for a gamepad, and opens whatever can be changed about that seat. */
export function ScreenSeats({ room }: RoomProps): JSX.Element {
  const [open, dialog] = useSeatDialog({
    room,
    localLine: (player) => <LocalPlayerLine room={room} player={player} />,
  });
  const crowd = room.format.crowd ? crowdOf(room, CROWD_NAMED) : undefined;
  return (
    <>
      {crowd && <Crowd room={room} crowd={crowd} onOpen={open} />}
      <ol class={s.seats} aria-label={lobby.seat.list()}>
        {(crowd?.own ?? seatsOf(room)).map((seat) => (
          <li key={seat.seat}>
            <SeatCard room={room} seat={seat} onOpen={() => open(seat)} />
          </li>
        ))}
      </ol>
      {dialog}
    </>
  );
}
