import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import common from '#text/common';
import lobby from '#text/lobby';
import t from '#text/screen';
import type { RoomProps } from '../../../context/room.ts';
import { Crowd } from '../../../features/lobby/Crowd.tsx';
import { SeatControls, type SeatProps } from '../../../features/lobby/SeatControls.tsx';
import { SeatName, SeatStatus } from '../../../features/lobby/Seats.tsx';
import { LocalPlayerLine } from '../../../features/local-players/Lobby.tsx';
import { controlsLabel, TryLights } from '../../../features/local-players/PlayerControls.tsx';
import { crowdTint } from '../../../field/CrowdLeaders.tsx';
import { isHouseBot, isTaken } from '../../../model/room/room.ts';
import { crowdOf, type SeatView, seatsOf } from '../../../model/room/seats.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, Done } from '../../../ui/Dialog.tsx';
import { Actions } from '../../../ui/Layout.tsx';
import { HelpMark, SeatNumber } from '../../../ui/Marks.tsx';
import s from './ScreenSeats.module.css';

const CROWD_NAMED = 20;

function SeatDialog({ room, seat, onClose }: SeatProps & { onClose(): void }): JSX.Element {
  return (
    <Dialog title={t.seat({ seat: seat.seat + 1 })} onClose={onClose}>
      <Actions>
        <SeatName seat={seat} />
        <SeatControls room={room} seat={seat} />
      </Actions>
      {seat.local && <LocalPlayerLine room={room} player={seat.local} />}
      <Done />
    </Dialog>
  );
}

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

const holderOf = ({ seat, sessionId, slot, bot }: SeatView): string => [seat, sessionId, slot, bot].join();

/** A card for each seat. It is one stop for a gamepad, and opens whatever can be changed about that seat. */
export function ScreenSeats({ room }: RoomProps): JSX.Element {
  const seats = seatsOf(room);
  // The dialog is about whoever sat there when it was opened.
  const [holder, setHolder] = useState('');
  const opened = seats.find((seat) => holderOf(seat) === holder);
  if (holder && !opened) setHolder('');
  const crowd = room.format.crowd ? crowdOf(room, CROWD_NAMED) : undefined;
  return (
    <>
      {crowd && <Crowd room={room} crowd={crowd} />}
      <ol class={s.seats} aria-label={lobby.seat.list()}>
        {(crowd?.own ?? seats).map((seat) => (
          <li key={seat.seat}>
            <SeatCard room={room} seat={seat} onOpen={() => setHolder(holderOf(seat))} />
          </li>
        ))}
      </ol>
      {opened && <SeatDialog room={room} seat={opened} onClose={() => setHolder('')} />}
    </>
  );
}
