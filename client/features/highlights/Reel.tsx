import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import t from '#text/highlights';
import type { Highlight } from '../../../shared/replay/highlights.ts';
import { Field, type HudState } from '../../field/Field.tsx';
import { labelOf } from './label.ts';
import s from './Reel.module.css';
import type { Watchable } from './stored.ts';

/** The last picture is held for this long, as a match can end on the very tick that decides it. */
const HOLD_MS = 900;

interface Props {
  replay: Watchable;
  highlight: Highlight;
  speed?: number;
  silent?: boolean;
  hud?: Signal<HudState | undefined>;
  onEnd(): void;
}

/** Plays one highlight, marked as a replay. It fills its positioned parent. */
export function Reel({ replay: { feed, card }, highlight, speed = 1, silent, hud, onEnd }: Props): JSX.Element {
  useLayoutEffect(() => {
    feed.seek(highlight.from);
    feed.speed = speed;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const watch = setInterval(() => {
      if (feed.match.tick < highlight.to) return;
      feed.speed = 0;
      timer ??= setTimeout(onEnd, HOLD_MS);
    }, 100);
    return () => {
      clearInterval(watch);
      clearTimeout(timer);
    };
  }, [feed, highlight]);
  const following = {
    follows: highlight.seat,
    // Read for each frame, as people join a crowd during its match.
    get roster() {
      return feed.roster;
    },
  };
  const crowd = feed.match.format.crowd ? following : undefined;
  return (
    <>
      <Field {...{ card, feed, silent, hud, crowd }} />
      <p class={s.mark} dir="auto" data-testid="replay-mark">
        <b>{t.replay()}</b> {labelOf(highlight, feed.replay.names)}
      </p>
    </>
  );
}
