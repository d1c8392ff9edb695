import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { seconds, TICK_RATE } from '../../../shared/core/units.ts';
import { FORMATS } from '../../../shared/formats/index.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { ReplayFeed } from '../../feeds/replay.ts';
import { Field, type HudState } from '../../field/Field.tsx';
import { fieldStyle } from '../../field/field-style.ts';
import { Hud } from '../../field/Hud.tsx';
import { cardOf } from '../../games/index.ts';
import { route } from '../../net/router.ts';
import { race } from '../../net/runs.ts';
import { shareLink } from '../../net/site.ts';
import { Bar } from '../../ui/Bar.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { capitalised, duration, matchTitle, rulesLabels } from '../../ui/format.ts';
import { useAction, useShortcuts, useTitle } from '../../ui/hooks.ts';
import { LinkBox } from '../../ui/LinkBox.tsx';
import { navigating } from '../../ui/navigation/navigation.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP = seconds(5);

/** A clicked button would keep the focus, and Space would press it again. One that was reached by keys still does. */
function dropFocus({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as Element).closest('button')?.blur();
}

export function ReplayPlayer({
  feed,
  id,
  picker,
}: {
  feed: ReplayFeed;
  id?: string;
  picker: JSX.Element;
}): JSX.Element {
  const { replay, match, verdict, ticks } = feed;
  const { game, setup, names } = replay;
  const card = cardOf(game.id);
  const hud = useSignal<HudState | undefined>(undefined);
  const [tick, setTick] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [paused, setPaused] = useState(false);
  const [moment, setMoment] = useState<number>();
  const [beatThis, opening] = useAction(() => race(feed));
  const playing = !paused && tick < ticks;
  const title = matchTitle(game, FORMATS[setup.mode].title, setup.rules);

  const seek = (to: number): void => {
    feed.seek(to);
    setTick(match.tick);
  };
  const step = (by: number): void => {
    feed.speed = 0;
    setPaused(true);
    seek(match.tick + by);
  };
  const toggle = (): void => {
    if (tick >= ticks) seek(0);
    setPaused(playing);
  };
  feed.speed = paused ? 0 : speed;
  // `?t=` belongs to the linked replay, and not to a file that is opened from its page.
  const linkedSeconds = id ? Number.parseFloat(route.peek().query.get('t') ?? '') : 0;
  useLayoutEffect(() => seek(Math.round(linkedSeconds * TICK_RATE) || 0), [feed]);
  useTitle(`Replay: ${title}`);
  useShortcuts({ ' ': toggle, p: toggle, ',': () => step(-1), '.': () => step(1) });
  // Once the arrows have begun to move the focus, they go on to the next button instead.
  useShortcuts({
    arrowleft: !navigating.value && (() => seek(match.tick - SKIP)),
    arrowright: !navigating.value && (() => seek(match.tick + SKIP)),
  });

  return (
    <div class="room replay" style={fieldStyle(match.simulation.config.field)} onClickCapture={dropFocus}>
      <Bar>
        <h1>Replay: {title}</h1>
      </Bar>
      <main class="play-area">
        {card && (
          <div class="game-panel">
            <Hud
              card={card}
              mode={setup.mode}
              hud={hud}
              scorers={names.map((name, seat) => ({ name, score: match.scores[seat] }))}
            />
            <div class="glass">
              <Field card={card} feed={feed} hud={hud} paused={!playing} onFrame={() => setTick(match.tick)} />
            </div>
            <div class="transport">
              <IconButton
                icon={playing ? 'pause' : 'play'}
                label={playing ? 'Pause (Space)' : 'Play (Space)'}
                onClick={toggle}
              />
              <IconButton icon="back" label="Back one tick (,)" onClick={() => step(-1)} />
              <IconButton icon="forward" label="On one tick (.)" onClick={() => step(1)} />
              <input
                type="range"
                aria-label="Position"
                data-keeps-shortcuts
                aria-valuetext={duration(tick)}
                min={0}
                max={ticks}
                value={tick}
                onInput={(event) => seek(event.currentTarget.valueAsNumber)}
              />
              <span class="clock">
                {duration(tick)}/{duration(ticks)}
              </span>
              <select
                aria-label="Speed"
                data-keeps-shortcuts
                value={speed}
                onChange={(event) => setSpeed(Number(event.currentTarget.value))}
              >
                {SPEEDS.map((each) => (
                  <option key={each} value={each}>{`${each}×`}</option>
                ))}
              </select>
            </div>
          </div>
        )}
      </main>
      <aside class="side">
        <section>
          <h2 class={verdict.problem ? 'bad' : 'good'}>{verdict.problem ? 'Not verified' : 'Verified'}</h2>
          <p>
            {verdict.problem
              ? `This file fails the check: ${verdict.problem}.`
              : 'Your browser has played every input again, and reached these scores.'}
          </p>
          <ol class="lines">
            {names.map((name, seat) => (
              <li key={seat}>
                <bdi>{name}</bdi> <b>{formatNumber(verdict.scores[seat])}</b>
              </li>
            ))}
          </ol>
          <p>
            {[...Object.values(setup.settings).map(capitalised), ...rulesLabels(game, setup.rules)].join(' · ')}
            <br />
            <time dateTime={replay.playedAt}>
              {new Date(replay.playedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
            </time>
          </p>
        </section>
        <section class="stack">
          {feed.canBeRaced && (
            <button type="button" class="primary" aria-busy={opening} onClick={beatThis}>
              Beat this
            </button>
          )}
          {id && (
            <button type="button" onClick={() => setMoment(match.tick)}>
              Link to this moment
            </button>
          )}
          {id && (
            <a class="button" href={`api/replays/${id}`} download>
              Download
            </a>
          )}
          {picker}
        </section>
      </aside>
      {moment !== undefined && (
        <Dialog title={`Link to ${duration(moment)}`} onClose={() => setMoment(undefined)}>
          <LinkBox
            label="Link to this moment"
            link={shareLink(`replay/${id}?t=${Number((moment / TICK_RATE).toFixed(2))}`)}
          />
        </Dialog>
      )}
    </div>
  );
}
