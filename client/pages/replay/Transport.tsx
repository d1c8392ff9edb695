import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import t from '#text/replay';
import { seconds } from '../../../shared/core/units.ts';
import { nextHighlight } from '../../../shared/replay/highlights.ts';
import type { Watchable } from '../../features/highlights/stored.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/Choice.tsx';
import { duration } from '../../ui/format.ts';
import { useListeners, useShortcuts } from '../../ui/listeners.ts';
import { navigating } from '../../ui/navigation/navigation.ts';
import s from './Replay.module.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP = seconds(5);

/** A clicked button would keep the focus, and Space would press it again. One that was reached by keys still does. */
function dropFocus({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as Element).closest('button')?.blur();
}

/**
 * Plays a replay from the tick `from`, except while it is `lent` to something else. Give `onFrame` to its field, and put
 * `controls` under it.
 */
export function useTransport(
  { feed, highlights }: Watchable,
  from: number,
  lent: boolean,
): { playing: boolean; onFrame(): void; play(from: number): void; jump(way: 1 | -1): void; controls: JSX.Element } {
  const { match, ticks } = feed;
  const [tick, setTick] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [paused, setPaused] = useState(false);
  const playing = !paused && tick < ticks;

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
  const play = (start: number): void => {
    seek(start);
    setPaused(false);
  };
  const jump = (way: 1 | -1): void => play(nextHighlight(highlights, match.tick, way) ?? (way > 0 ? match.tick : 0));
  if (!lent) feed.speed = paused ? 0 : speed;
  useLayoutEffect(() => seek(from), [feed]);
  useListeners((signal) => addEventListener('click', dropFocus, { signal, capture: true }), []);
  useShortcuts({
    ' ': toggle,
    p: toggle,
    ',': () => step(-1),
    '.': () => step(1),
    b: () => jump(-1),
    n: () => jump(1),
  });
  // Once the arrows have begun to move the focus, they go on to the next button instead.
  useShortcuts({
    arrowleft: !navigating.value && (() => seek(match.tick - SKIP)),
    arrowright: !navigating.value && (() => seek(match.tick + SKIP)),
  });

  const controls = (
    <>
      <IconButton icon={playing ? 'pause' : 'play'} label={playing ? t.pause() : t.play()} onClick={toggle} />
      <IconButton icon="back" label={t.back()} onClick={() => step(-1)} data-repeats />
      <IconButton icon="forward" label={t.forward()} onClick={() => step(1)} data-repeats />
      <span class={s.position}>
        {highlights.map((each) => (
          <i key={each.tick} style={{ '--at': each.tick / ticks }} data-testid="mark" />
        ))}
        <input
          type="range"
          aria-label={t.position()}
          data-keeps-shortcuts
          aria-valuetext={duration(tick)}
          min={0}
          max={ticks}
          value={tick}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </span>
      <span class={s.clock}>
        {duration(tick)}
        <span class={s.length}>/{duration(ticks)}</span>
      </span>
      <Select
        class={s.speed}
        aria-label={t.speed()}
        data-keeps-shortcuts
        value={speed}
        options={SPEEDS}
        name={(each) => t.times({ speed: each })}
        onChange={setSpeed}
      />
    </>
  );
  return { playing, controls, play, jump, onFrame: () => setTick(match.tick) };
}
