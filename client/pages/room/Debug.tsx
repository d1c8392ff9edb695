import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RoomProps } from '../../context/room.ts';
import { useInterval } from '../../ui/listeners.ts';
import s from './RoomPage.module.css';

/** The network readout behind `?debug`. `frames` holds the milliseconds that each frame took; this empties it. */
export function Debug({ room, frames }: RoomProps & { frames: number[] }): JSX.Element {
  const { client } = room;
  const [lines, setLines] = useState<string[]>([]);
  const before = useRef({ at: performance.now(), bytes: 0, corrections: 0 }).current;
  const [roundTrip, setRoundTrip] = useState(0);
  useInterval(() => {
    const now = { at: performance.now(), bytes: client.socket?.received ?? 0, corrections: client.corrections };
    const rate = (change: number): number => Math.max(0, Math.round((change * 1000) / (now.at - before.at)));
    const spent = frames.splice(0);
    client.socket?.room.ping(setRoundTrip);
    setLines([
      `round trip ${roundTrip} ms`, // not translated
      `server ${client.socket?.room.state.pace.behind ?? 0} ticks behind`, // not translated
      `corrections ${rate(now.corrections - before.corrections)}/s`, // not translated
      `${rate(now.bytes - before.bytes)} bytes/s`, // not translated
      `${rate(spent.length)} fps, worst ${Math.max(0, ...spent).toFixed(1)} ms`, // not translated
    ]);
    Object.assign(before, now);
  }, 1000);
  return (
    <pre class={s.debug} data-testid="debug">
      {lines.join('\n')}
    </pre>
  );
}
