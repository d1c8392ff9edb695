import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/lobby';
import { say } from '../../../shared/text/catalogue.ts';
import type { RoomProps } from '../../context/room.ts';
import { crowdTint } from '../../field/CrowdLeaders.tsx';
import { isTaken, type LocalPlayer } from '../../model/room/room.ts';
import { crowdOf, type SeatView, seatsOf } from '../../model/room/seats.ts';
import { Dialog, DialogButton, Done } from '../../ui/Dialog.tsx';
import { Actions } from '../../ui/Layout.tsx';
import { Name, SeatNumber, Tag, You } from '../../ui/Name.tsx';
import { Crowd } from './Crowd.tsx';
import { Handicap, SeatControls, type SeatProps } from './SeatControls.tsx';
import s from './Seats.module.css';

const CROWD_NAMED = 24;

export function SeatName({ seat }: Pick<SeatProps, 'seat'>): JSX.Element {
  return (
    <span class={s.name}>
      {isTaken(seat) ? <Name name={seat.name} bot={seat.bot} /> : say(t.seat.status, seat.status)}
      {seat.isYou && <You />}
      {seat.role && <Tag>{seat.role === 'host' ? common.host() : common.standIn()}</Tag>}
    </span>
  );
}

export function SeatStatus({ seat }: Pick<SeatProps, 'seat'>): JSX.Element | null {
  if (!isTaken(seat)) return null;
  return (
    <small class={s.status} data-tone={seat.status.kind === 'ready' && 'good'}>
      {say(t.seat.status, seat.status)}
    </small>
  );
}

interface Props extends RoomProps {
  /** Goes under the name of each of several players at this device. */
  localLine?(player: LocalPlayer): ComponentChildren;
}

/** A crowd's seats move up as people leave, and only a bot is known by its seat. */
const holderOf = ({ seat, sessionId, slot, bot }: SeatView): string => [sessionId || seat, slot, bot].join();

/** A dialog with all that can be changed about a seat. It is about whoever sat there when it was opened. */
export function useSeatDialog({ room, localLine }: Props): [open: (seat: SeatView) => void, dialog?: JSX.Element] {
  const [holder, setHolder] = useState('');
  const seat = holder && room.isHost ? seatsOf(room).find((each) => holderOf(each) === holder) : undefined;
  if (holder && !seat) setHolder('');
  const dialog = seat && (
    <Dialog title={t.seat.title({ seat: seat.seat + 1 })} onClose={() => setHolder('')}>
      <Actions>
        <SeatName seat={seat} />
        <SeatControls room={room} seat={seat} />
      </Actions>
      {seat.local && localLine?.(seat.local)}
      <Done />
    </Dialog>
  );
  return [(chosen) => setHolder(holderOf(chosen)), dialog];
}

/** Who sits where, and then anyone at this device who is in the queue. */
export function Seats({ room, localLine }: Props): JSX.Element {
  const queueing = room.isShared ? room.players.filter(({ queued }) => queued >= 0) : [];
  const crowd = room.format.crowd ? crowdOf(room, CROWD_NAMED) : undefined;
  const [open, dialog] = useSeatDialog({ room });
  return (
    <>
      <ol class={s.seats} aria-label={t.seat.list()}>
        {(crowd?.own ?? seatsOf(room)).map((seat) => (
          <li
            key={seat.seat}
            style={crowdTint(seat)}
            data-free={!isTaken(seat)}
            data-crowded={seat.may.changeBot || seat.may.setHelp}
          >
            {seat.team < 0 && <SeatNumber seat={seat.seat} />}
            <SeatName seat={seat} />
            {!seat.may.changeBot && !crowd && <SeatStatus seat={seat} />}
            <SeatControls room={room} seat={seat} />
            {seat.local && localLine?.(seat.local)}
          </li>
        ))}
        {queueing.map((player) => (
          <li key={`queued ${player.slot}`} data-free>
            <span class={s.name}>
              <Name name={player.name} />
            </span>
            <small>{t.queue.place({ place: player.queued + 1 })}</small>
            {localLine?.(player)}
          </li>
        ))}
      </ol>
      {crowd && <Crowd room={room} crowd={crowd} onOpen={open} />}
      {dialog}
    </>
  );
}

/** Opens a list of the seats' help. It is for a cup, whose standings leave no space for the seats. */
export function EvenItUpButton({ room }: RoomProps): JSX.Element {
  return (
    <DialogButton kind="small" label={t.help.evenItUp()} heading={t.help.evenItUp()}>
      <ol class={s.seats} aria-label={t.help.list()}>
        {seatsOf(room)
          .filter(isTaken)
          .map((seat) => (
            <li key={seat.seat}>
              <SeatNumber seat={seat.seat} />
              <SeatName seat={seat} />
              <Handicap room={room} seat={seat} />
            </li>
          ))}
      </ol>
      <Done />
    </DialogButton>
  );
}
