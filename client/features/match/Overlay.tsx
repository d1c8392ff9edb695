import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { HudState } from '../../field/Field.tsx';
import { touching } from '../../field/TouchPad.tsx';
import { decidedBy, resultSummary } from '../../model/result-summary.ts';
import { jingle } from '../../ui/jingles.ts';
import { seatTint } from '../../ui/tint.ts';
import { AwaitPad, WhoIsWho } from '../local-players/InPlay.tsx';
import { isShared, type RoomContext } from '../room/context.ts';
import { canResume, pausedHere } from '../room/playing.ts';

/** A longer pause is not counted down on screen. */
const RESUME_SHOWN_SECONDS = 60;

interface Props {
  room: RoomContext;
  hud: ReadonlySignal<HudState | undefined>;
  silent?: boolean;
  verdict?: boolean;
}

function Countdown({ room, count }: { room: RoomContext; count: number }): JSX.Element {
  const { info, card, entrant, isUp } = room;
  const { entrants, firstSeat, round, rounds } = info.match;
  const inTurns = round > 0;
  const isYou = isUp && !isShared(room);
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
      {isUp && !isYou && <WhoIsWho room={room} />}
      {isYou && (
        <p class="help">{touching.value ? card.text.help.touch() : `${card.text.help.keys()} · P pause · Esc menu`}</p>
      )}
    </>
  );
}

/** Who or what a pause is waiting for, and for how much longer. */
export function PauseReason({ room }: { room: RoomContext }): JSX.Element {
  const { pause, pausedBy, resumeIn, entrants, unplugged } = room.info.match;
  const who = <bdi>{entrants[pausedBy]?.name}</bdi>;
  return (
    <p>
      {pause === 'restart' && 'The arcade restarted. Waiting for the players to come back…'}
      {pause === 'absent' && <>Waiting for {who} to come back…</>}
      {unplugged && <>{who}’s gamepad is unplugged. </>}
      {pause === 'asked' && !unplugged && !pausedHere(room) && <>{who} paused. </>}
      {resumeIn > 0 && resumeIn <= RESUME_SHOWN_SECONDS && (
        <span class="resumes" aria-hidden="true">
          Play resumes in {resumeIn} s.
        </span>
      )}
    </p>
  );
}

function Paused({ room }: { room: RoomContext }): JSX.Element {
  return (
    <>
      <strong>Paused</strong>
      <PauseReason room={room} />
      {room.info.match.unplugged && pausedHere(room) && <AwaitPad room={room} />}
      {canResume(room) && (
        <button type="button" class="primary" onClick={() => room.send('resume')}>
          Resume
        </button>
      )}
    </>
  );
}

/** Whatever stands between the players and play: a countdown, a pause or a lost connection. Screen readers hear it. */
export function Overlay({ room, hud, silent, verdict }: Props): JSX.Element {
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
    else if (verdict && phase === 'results' && was.phase !== phase) jingle(resultSummary(room).happy ? 'won' : 'lost');
  }, [count, phase]);

  const result = verdict && phase === 'results' && resultSummary(room);
  const content =
    (trouble && <p class="badge">{trouble}</p>) ||
    (phase === 'paused' && <Paused room={room} />) ||
    (count > 0 && <Countdown room={room} count={count} />) ||
    (result && (
      <>
        <strong>{result.headline}</strong>
        <p>
          {result.detail} {decidedBy(room)}
        </p>
      </>
    ));
  return (
    <div class="overlay" data-drawn={Boolean(content)} aria-live={silent ? 'off' : 'assertive'}>
      {content}
    </div>
  );
}
