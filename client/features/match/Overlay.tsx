import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { RoomContext } from '../../context/room.ts';
import { verdictText } from '../../context/verdict-text.ts';
import type { HudState } from '../../field/Field.tsx';
import { touching } from '../../field/TouchPad.tsx';
import { verdictOf } from '../../model/room/verdict.ts';
import { jingle } from '../../ui/jingles.ts';
import { seatTint } from '../../ui/tint.ts';
import { Paused } from './Pause.tsx';

/** What a page adds for players who share its device. */
export interface Sharing {
  whoIsWho: ComponentChildren;
  awaitGamepad: ComponentChildren;
}

interface Props {
  room: RoomContext;
  hud: ReadonlySignal<HudState | undefined>;
  silent?: boolean;
  verdict?: boolean;
  sharing?: Sharing;
}

function Countdown({ room, count, sharing }: Pick<Props, 'room' | 'sharing'> & { count: number }): JSX.Element {
  const { info, card, entrant, isUp } = room;
  const { entrants, firstSeat, round, rounds } = info.match;
  const inTurns = round > 0;
  const isYou = isUp && !room.isShared;
  return (
    <>
      {inTurns && (
        <p class="badge" style={seatTint(firstSeat)}>
          {isYou ? (
            'Your turn'
          ) : (
            <>
              <bdi>{entrants[firstSeat].name}</bdi> is up
            </>
          )}{' '}
          · round {round}
          {rounds > 0 && ` of ${rounds}`}
        </p>
      )}
      {!inTurns && isYou && entrants.length > 1 && (
        <p class="badge" style={seatTint(entrant)}>
          You are player {entrant + 1}
        </p>
      )}
      <strong class="count" key={count}>
        {count}
      </strong>
      {isUp && !isYou && sharing?.whoIsWho}
      {isYou && (
        <p class="help">{touching.value ? card.text.help.touch() : `${card.text.help.keys()} · P pause · Esc menu`}</p>
      )}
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
    (trouble && <p class="badge">{trouble}</p>) ||
    (phase === 'paused' && <Paused room={room}>{sharing?.awaitGamepad}</Paused>) ||
    (count > 0 && <Countdown room={room} count={count} sharing={sharing} />) ||
    (result && (
      <>
        <strong>{result.headline}</strong>
        <p>
          {result.why} {result.figures}
        </p>
      </>
    ));
  return (
    <div class="overlay" data-drawn={Boolean(content)} aria-live={silent ? 'off' : 'assertive'}>
      {content}
    </div>
  );
}
