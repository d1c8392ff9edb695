import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Reading } from '../parts/Field.tsx';
import { seatTint } from '../wording.ts';
import { jingle } from './jingles.ts';
import type { Scene } from './scene.ts';
import { touching } from './TouchPad.tsx';
import { verdictOf } from './verdict.ts';

/** A longer pause is not counted down on screen. */
const RESUME_SHOWN_SECONDS = 60;

interface Props {
  scene: Scene;
  reading: ReadonlySignal<Reading | undefined>;
  silent?: boolean;
  verdict?: boolean;
}

function Countdown({ scene, count }: { scene: Scene; count: number }): JSX.Element {
  const { info, card, entrant, isUp } = scene;
  const { entrants, firstSeat, round, rounds } = info.match;
  const inTurns = info.mode === 'turns';
  return (
    <>
      {inTurns && (
        <p class="badge" style={seatTint(firstSeat)}>
          {isUp ? (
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
      {!inTurns && isUp && entrants.length > 1 && (
        <p class="badge" style={seatTint(entrant)}>
          You are player {entrant + 1}
        </p>
      )}
      <strong class="count" key={count}>
        {count}
      </strong>
      {isUp && <p class="help">{touching.value ? card.help.touch : `${card.help.keys} · P pause · Esc menu`}</p>}
    </>
  );
}

function Paused({ scene: { info, entrant, send } }: { scene: Scene }): JSX.Element {
  const { pause, pausedBy, resumeIn, entrants } = info.match;
  const who = <bdi>{entrants[pausedBy]?.name}</bdi>;
  const mine = pause === 'asked' && pausedBy === entrant;
  return (
    <>
      <strong>Paused</strong>
      <p>
        {pause === 'restart' && 'The arcade restarted. Waiting for the players to come back…'}
        {pause === 'absent' && <>Waiting for {who} to come back…</>}
        {pause === 'asked' && !mine && <>{who} paused. </>}
        {resumeIn > 0 && resumeIn <= RESUME_SHOWN_SECONDS && (
          <span aria-hidden="true">Play resumes in {resumeIn} s.</span>
        )}
      </p>
      {mine && (
        <button type="button" class="primary" onClick={() => send('resume')}>
          Resume
        </button>
      )}
    </>
  );
}

/** Whatever stands between the players and play: a countdown, a pause or a lost connection. Screen readers hear it. */
export function Curtain({ scene, reading, silent, verdict }: Props): JSX.Element {
  const { phase } = scene.info;
  const trouble = scene.visit.trouble.value;
  const count = phase === 'countdown' && !trouble ? (reading.value?.countdown ?? 0) : 0;
  const before = useRef({ count, phase });
  useEffect(() => {
    const was = before.current;
    before.current = { count, phase };
    if (silent || document.hidden) return;
    if (count !== was.count && (count > 0 || was.count === 1)) jingle(count > 0 ? 'count' : 'go');
    else if (phase === 'results' && was.phase !== phase) jingle(verdictOf(scene).happy ? 'won' : 'lost');
  }, [count, phase]);

  const result = verdict && phase === 'results' && verdictOf(scene);
  const content =
    (trouble && <p class="badge">{trouble}</p>) ||
    (phase === 'paused' && <Paused scene={scene} />) ||
    (count > 0 && <Countdown scene={scene} count={count} />) ||
    (result && (
      <>
        <strong>{result.headline}</strong>
        <p>{result.detail}</p>
      </>
    ));
  return (
    <div class="curtain" data-drawn={Boolean(content)} aria-live={silent ? 'off' : 'assertive'}>
      {content}
    </div>
  );
}
