import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { FIELD_1 } from '../../../../shared/match/ruleset.ts';
import { formatNumber } from '../../../../shared/text/locale.ts';
import { practiceFeed } from '../../../feeds/practice.ts';
import { Field, type HudState, LoadingProgress } from '../../../field/Field.tsx';
import { Gesture } from '../../../field/Gesture.tsx';
import { PlayLayout } from '../../../field/PlayLayout.tsx';
import { touching } from '../../../field/TouchPad.tsx';
import { useControls, useKeyboardForPlay } from '../../../field/use-controls.ts';
import { seatOfGuest } from '../../../kit/palette.ts';
import { counted, ordinal } from '../../../ui/format.ts';
import { useListeners } from '../../../ui/hooks.ts';
import { Name } from '../../../ui/Name.tsx';
import { heatClock, type PartyContext } from '../context.ts';
import { Clock, Waiting } from '../parts.tsx';
import type { GuestProps } from './GuestSheets.tsx';

interface StripProps {
  party: PartyContext;
  hud: ReadonlySignal<HudState | undefined>;
}

/** Above the field: in a heat the score, the place and who is next to pass. */
function Strip({ party: { client, info, card }, hud }: StripProps): JSX.Element {
  const run = client.run.value;
  if (info.stage !== 'heat' || typeof run !== 'object') {
    const waiting = (
      <>
        You are <Name name={client.people.profile.value?.name ?? ''} /> · {counted(info.guests, 'player')}
      </>
    );
    return (
      <div class="hud heat-strip">
        <b class="tag">Practice</b>
        <span class="ahead">
          {info.stage === 'lobby' ? waiting : run ? 'You are in the next heat.' : card.text.modes.heat?.()}
        </span>
        {info.stage !== 'lobby' && <Clock seconds={info.secondsLeft} />}
      </div>
    );
  }
  const { place, of, above } = run.report;
  const score = hud.value?.scores[0] ?? 0;
  const begun = score > 0 || above !== undefined;
  return (
    <div class="hud heat-strip">
      <b class="my-score">{formatNumber(score)}</b>
      <span class="ahead">
        {begun && (
          <b>
            {ordinal(place)} of {of}
          </b>
        )}
        {above && (
          <span class="above">
            {above.score > score ? `${formatNumber(above.score - score)} behind` : 'Passing'} <Name name={above.name} />
          </span>
        )}
      </span>
      <Clock seconds={heatClock(info).left} hurries />
    </div>
  );
}

function Callout({ party: { client, info, card }, hud, untouched }: StripProps & { untouched: boolean }): JSX.Element {
  const run = info.stage === 'heat' ? client.run.value : undefined;
  const inRun = typeof run === 'object';
  const count = inRun && !info.hold ? (hud.value?.countdown ?? 0) : 0;
  const help = <p class="help">{touching.value ? card.text.help.touch() : card.text.help.keys()}</p>;
  const content =
    (inRun && run.report.failed && <p class="help">Something went wrong in your game. Your score so far counts.</p>) ||
    (inRun && info.secondsLeft === 0 && <strong>Time!</strong>) ||
    (count > 0 && (
      <>
        <p class="badge">This one counts</p>
        <strong class="count" key={count}>
          {count}
        </strong>
        {help}
      </>
    ));
  return (
    <div class="overlay" data-drawn={Boolean(content)} aria-live="assertive">
      {content}
      {!inRun && untouched && touching.value && <Gesture card={card} />}
      {!inRun && untouched && help}
    </div>
  );
}

/** Asks for the heat's run as soon as it can be drawn, and again after any break. */
function useRun({ client, info: { stage, stretch }, game }: PartyContext): void {
  useListeners(
    (signal) => {
      const play = (): unknown => stage === 'heat' && game && !document.hidden && client.play();
      document.addEventListener('visibilitychange', play, { signal });
      play();
    },
    [stage, stretch, game, client.connections.value],
  );
}

/** The lobby's game to try, the practice and the heat are one page, so that thumbs stay where they are. */
export function GuestPlay({ party, tools }: GuestProps): JSX.Element {
  const { client, info, card, game } = party;
  const { stage } = info;
  const playArea = useRef<HTMLElement>(null);
  const hud = useSignal<HudState | undefined>(undefined);
  // Until the game has loaded, any shape will do for its progress bar.
  const field = game?.rules[info.rules]?.field ?? FIELD_1;
  const controls = useControls(card, playArea, { field, running: !info.hold || stage !== 'heat' });
  const [tried, setTried] = useState('');
  const run = client.run.value;
  const practice = useMemo(
    () =>
      game &&
      practiceFeed(game, seatOfGuest(party.me.guestId), () => {
        const input = controls.sample();
        if (input.x || input.y || input.aim) setTried(`${game.id} ${stage}`);
        return input;
      }),
    [game, stage === 'lobby'],
  );
  const feed = typeof run === 'object' ? run.feed : practice;
  client.sample = () => controls.sample();
  useRun(party);
  useKeyboardForPlay(typeof run === 'object', (hud.peek()?.countdown ?? 0) > 0);
  const heading = (
    <h1>
      {stage === 'lobby' ? 'Waiting for the start' : `${card.text.title()} · ${info.heat} of ${info.games.length}`}
    </h1>
  );
  return (
    <PlayLayout {...{ card, field, playArea, heading, tools, stage }} line={client.line}>
      <div class="game-panel">
        <Strip party={party} hud={hud} />
        <div class="glass">
          {feed ? (
            <Field card={card} feed={feed} hud={hud} paused={feed !== practice && info.hold !== ''} />
          ) : (
            <p class="field-note">
              <LoadingProgress />
            </p>
          )}
          {feed && <Callout party={party} hud={hud} untouched={tried !== `${card.id} ${stage}`} />}
          <Waiting party={party} />
        </div>
      </div>
    </PlayLayout>
  );
}
