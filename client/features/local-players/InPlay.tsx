// What the field's overlay tells the players who share a device.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import t from '#text/local-players';
import type { RoomContext, RoomProps } from '../../context/room.ts';
import { activePlayers, controlsOf, lacksPad, passesRound, withoutControls } from '../../model/room/local-players.ts';
import { Actions, Stack } from '../../ui/Layout.tsx';
import { Name, SeatNumber } from '../../ui/Name.tsx';
import { seatTint } from '../../ui/tint.ts';
import s from './LocalPlayers.module.css';
import { ControllerChoice, controlsLabel } from './PlayerControls.tsx';
import { doubt, sofaOf } from './roster.ts';

/** During a countdown: who has which colour and which controls. */
function WhoIsWho({ room }: RoomProps): ComponentChildren {
  const sofa = sofaOf(room);
  const players = activePlayers(sofa).map((player) => (
    <div
      key={player.slot}
      class={s.player}
      style={seatTint(player.seat)}
      data-far={controlsOf(sofa, player) === 'farTouch'}
    >
      <SeatNumber seat={player.seat} />
      <Name name={player.name} />
      <small>{passesRound(sofa) ? t.takeController() : controlsLabel(room, player)}</small>
    </div>
  ));
  // Two at a touch screen are told on either side of the count.
  return sofa.touch && players.length === 2 ? players : <Actions>{players}</Actions>;
}

/** In a pause for a gamepad of this device. Play resumes once everyone has something to steer with. */
function AwaitPad({ room }: RoomProps): JSX.Element | null {
  const sofa = sofaOf(room);
  const players = withoutControls(sofa).filter(({ slot }) => lacksPad(sofa, sofa.chosen[slot]));
  const missing = players.length > 0 || doubt.value !== undefined;
  const wasMissing = useRef(missing);
  useEffect(() => {
    if (wasMissing.current && !missing) room.send('resume');
    wasMissing.current = missing;
  }, [missing]);
  if (!missing) return null;
  if (!room.isShared) return <p>{t.plugIn.alone()}</p>;
  return (
    <Stack class={s.notes}>
      <p>{t.plugIn.shared()}</p>
      {players.map((player) => (
        <div key={player.slot} class={s.player} style={seatTint(player.seat)}>
          <Name name={player.name} />
          <ControllerChoice room={room} player={player} />
        </div>
      ))}
    </Stack>
  );
}

export const sharingIn = (room: RoomContext): Record<'whoIsWho' | 'awaitGamepad', JSX.Element> => ({
  whoIsWho: <WhoIsWho room={room} />,
  awaitGamepad: <AwaitPad room={room} />,
});
