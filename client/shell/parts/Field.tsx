import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { TICK_RATE } from '../../../shared/core/units.ts';
import type { Feed } from '../../feeds/feed.ts';
import type { FieldSource } from '../../kit/field-scene.ts';
import type { Card, Status } from '../../kit/view.ts';
import { useLatest, useLoaded } from '../hooks.ts';

/** What the page shows of the frame on screen. It changes a few times a second at most. */
export interface HudState extends Status {
  seats: readonly number[];
  /** By player, confirmed. */
  scores: number[];
  /** Whole seconds left of the countdown and of the turn, and gone by on the game's clock. */
  countdown: number;
  turnLeft?: number;
  second: number;
}

interface Props {
  card: Card;
  feed: Feed;
  silent?: boolean;
  hud?: Signal<HudState | undefined>;
  onFrame?: FieldSource['onFrame'];
}

/** The game's picture. Phaser is fetched only when one of these is shown. */
export function Field({ card, feed, silent, hud, onFrame }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const latest = useLatest(onFrame);
  const { value: kit, error } = useLoaded(
    () => Promise.all([import('../../kit/field-scene.ts').then(({ FieldScene }) => FieldScene.open()), card.view()]),
    [card],
  );
  useEffect(() => {
    if (!kit || !parent.current) return undefined;
    const [screen, view] = kit;
    let shown = '';
    return screen.show(parent.current, {
      ...{ view, feed, silent },
      onFrame(frame, flipped, spentMs) {
        latest.current?.(frame, flipped, spentMs);
        if (!hud) return;
        const { world, confirmed, seats } = frame;
        const now: HudState = {
          ...view.status(confirmed, frame),
          seats,
          scores: confirmed.players.map(({ score }) => score),
          countdown: Math.ceil(world.countdown / TICK_RATE),
          turnLeft: world.stopAt > 0 ? Math.max(0, Math.ceil((world.stopAt - world.tick) / TICK_RATE)) : undefined,
          second: Math.floor(confirmed.tick / TICK_RATE),
        };
        const described = JSON.stringify(now);
        if (described !== shown) hud.value = now;
        shown = described;
      },
    });
  }, [kit, feed, silent, hud, latest]);
  return (
    <>
      <div ref={parent} class="field" role="img" aria-label="The playing field" />
      {!kit && (
        <p class="field-note">
          {error ? 'The game did not load. Check your connection, and reload.' : 'Loading the game…'}
        </p>
      )}
    </>
  );
}
