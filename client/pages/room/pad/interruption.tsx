import type { JSX } from 'preact';
import t from '#text/pad';
import type { RoomContext } from '../../../context/room.ts';
import { Paused } from '../../../features/match/Pause.tsx';

const notice = (title: string, detail: string): JSX.Element => (
  <>
    <strong>{title}</strong>
    <p>{detail}</p>
  </>
);

/** Why the controls do nothing just now: a lost connection, a pause, or someone else's turn. */
export function interruptionOf(room: RoomContext): JSX.Element | undefined {
  const { client, info, entrant, isPlaying, isUp } = room;
  const { entrants, firstSeat, waiting } = info.match;
  if (client.trouble.value) return notice(t.noSignal(), client.trouble.value);
  if (!isPlaying) return undefined;
  if (info.phase === 'paused') return <Paused room={room} />;
  if (isUp) return undefined;
  const turn = entrants[entrant].out ? 'out' : waiting[0] === entrant ? 'next' : 'later';
  return notice(t.turn[turn](), t.isUp({ name: entrants[firstSeat].name }));
}
