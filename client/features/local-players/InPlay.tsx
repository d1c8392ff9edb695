// What the field's overlay tells the players who share a device.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { RoomContext } from '../../context/room.ts';
import { seatTint } from '../../ui/tint.ts';
import { ControllerChoice, controlsLabel } from './PlayerControls.tsx';
import { activePlayers, choiceOf, lacksPad, passesRound, sourcesAt, withoutControls } from './roster.ts';

/** During a countdown: who has which colour and which controls. */
function WhoIsWho({ room }: { room: RoomContext }): JSX.Element {
  const sources = sourcesAt(room);
  return (
    <ul class="who-is-who">
      {activePlayers(room).map((player) => (
        <li key={player.slot} style={seatTint(player.seat)} data-far={sources.get(player.slot) === 'farTouch'}>
          <b>{player.seat + 1}</b>
          <bdi>{player.name}</bdi>
          <small>{passesRound(room) ? 'Take the controller' : controlsLabel(room, player)}</small>
        </li>
      ))}
    </ul>
  );
}

/** In a pause for a gamepad of this device. Play resumes once everyone has something to steer with. */
function AwaitPad({ room }: { room: RoomContext }): JSX.Element | null {
  const players = withoutControls(room).filter((player) => lacksPad(choiceOf(player).controller));
  const missing = players.length > 0;
  const wasMissing = useRef(missing);
  useEffect(() => {
    if (wasMissing.current && !missing) room.send('resume');
    wasMissing.current = missing;
  }, [missing]);
  if (!missing) return null;
  if (!room.isShared) return <p>Plug it back in, or resume without it.</p>;
  return (
    <div class="await-pad">
      <p>Plug it back in, or choose another.</p>
      {players.map((player) => (
        <p key={player.slot}>
          <bdi>{player.name}</bdi> <ControllerChoice room={room} player={player} />
        </p>
      ))}
    </div>
  );
}

export const sharingIn = (room: RoomContext): Record<'whoIsWho' | 'awaitGamepad', JSX.Element> => ({
  whoIsWho: <WhoIsWho room={room} />,
  awaitGamepad: <AwaitPad room={room} />,
});
