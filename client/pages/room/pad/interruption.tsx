import type { JSX } from 'preact';
import t from '#text/pad';
import type { RoomContext } from '../../../context/room.ts';
import { Paused } from '../../../features/match/Pause.tsx';
import { turnOf } from '../../../model/room/match.ts';

const notice = (title: string, detail: string): JSX.Element => (
  <>
    <strong>{title}</strong>
    <p>{detail}</p>
  </>
);

/** Why the controls do nothing just now: a lost connection, a pause, or someone else's turn. */
export function interruptionOf(room: RoomContext): JSX.Element | undefined {
  const { client, info, isPlaying } = room;
  if (client.trouble.value) return notice(t.noSignal(), client.trouble.value);
  if (isPlaying && info.phase === 'paused') return <Paused room={room} />;
  const turn = turnOf(room);
  return turn && notice(t.turn[turn.kind](), t.isUp(turn));
}
