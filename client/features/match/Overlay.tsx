import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import t from '#text/match';
import { say } from '../../../shared/text/catalogue.ts';
import type { RoomProps } from '../../context/room.ts';
import { verdictText } from '../../context/verdict-text.ts';
import { Badge, Callout, Count, Help } from '../../field/Callout.tsx';
import type { HudState } from '../../field/Field.tsx';
import { controlsHelp } from '../../field/touch.ts';
import { countdownOf } from '../../model/room/match.ts';
import { verdictOf } from '../../model/room/verdict.ts';
import { jingle } from '../../ui/jingles.ts';
import { Paused } from './Pause.tsx';

/** What a page adds for players who share its device. */
export interface Sharing {
  whoIsWho: ComponentChildren;
  awaitGamepad: ComponentChildren;
}

interface Props extends RoomProps {
  hud: ReadonlySignal<HudState | undefined>;
  silent?: boolean;
  verdict?: boolean;
  sharing?: Sharing;
}

function Countdown({ room, count, sharing }: Pick<Props, 'room' | 'sharing'> & { count: number }): JSX.Element {
  const { call, help } = countdownOf(room);
  return (
    <>
      {call && <Badge seat={call.seat}>{say(t.call, call)}</Badge>}
      <Count count={count} />
      {help === 'whoIsWho' && sharing?.whoIsWho}
      {help === 'controls' && <Help>{controlsHelp(room.card, t.shortcuts())}</Help>}
    </>
  );
}

/** Whatever stands between the players and play: a countdown, a pause or a lost connection. Screen readers hear it. */
export function Overlay({ room, hud, silent, verdict, sharing }: Props): JSX.Element {
  const { phase } = room.info;
  const trouble = room.client.trouble.value;
  const count = phase === 'countdown' && !trouble ? (hud.value?.countdown ?? 0) : 0;
  const before = useRef({ count, phase });
  useEffect(() => {
    const was = before.current;
    before.current = { count, phase };
    if (silent || document.hidden) return;
    if (count !== was.count && (count > 0 || was.count === 1)) jingle(count > 0 ? 'count' : 'go');
    // A page with a results sheet plays a fanfare instead.
    else if (verdict && phase === 'results' && was.phase !== phase) jingle(verdictOf(room).happy ? 'won' : 'lost');
  }, [count, phase]);

  const result = verdict && phase === 'results' && verdictText(verdictOf(room));
  const content =
    (trouble && <Badge>{trouble}</Badge>) ||
    (phase === 'paused' && <Paused room={room}>{sharing?.awaitGamepad}</Paused>) ||
    (count > 0 && <Countdown room={room} count={count} sharing={sharing} />) ||
    (verdict && phase === 'lobby' && <Badge>{t.awaitingMatch()}</Badge>) ||
    (result && (
      <>
        <strong>{result.headline}</strong>
        <p>
          {result.why} {result.figures}
        </p>
      </>
    ));
  // A crowd needs the countdown to find their own snakes.
  const clear = count > 0 && room.format.crowd;
  return <Callout {...{ silent, clear }}>{content}</Callout>;
}
