// What the field's overlay tells the players who share a device.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { seatTint } from '../format.ts';
import { isShared, type RoomContext } from '../room/context.ts';
import { ControllerChoice, controlsLabel } from './PlayerControls.tsx';
import { activePlayers, passesRound, sourcesAt } from './roster.ts';
import { lacksPad } from './use-gamepads.ts';

/** During a countdown: who has which colour and which controls. */
export function WhoIsWho({ room }: { room: RoomContext }): JSX.Element {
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

/** In a pause for a gamepad of this device. Play resumes once its player has something to steer with. */
export function AwaitPad({ room }: { room: RoomContext }): JSX.Element | null {
  const player = room.players.find(({ seat }) => seat === room.info.match.pausedBy);
  const missing = [...sourcesAt(room).values()].some(lacksPad);
  const wasMissing = useRef(missing);
  useEffect(() => {
    if (wasMissing.current && !missing) room.send('resume');
    wasMissing.current = missing;
  }, [missing]);
  if (!player || !missing) return null;
  if (!isShared(room)) return <p>Plug it back in, or resume without it.</p>;
  return (
    <p class="await-pad">
      Plug it back in, or choose another: <ControllerChoice room={room} player={player} />
    </p>
  );
}
