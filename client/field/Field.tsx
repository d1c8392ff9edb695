import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';
import t from '#text/field';
import { TICK_RATE, toSeconds } from '../../shared/core/units.ts';
import { vibrate } from '../controls/vibration.ts';
import type { Feed, Frame } from '../feeds/feed.ts';
import { fieldProgress, loadField } from '../kit/field-loader.ts';
import type { FieldSource } from '../kit/field-scene.ts';
import type { Card, Status, UpgradeLook, View } from '../kit/view.ts';
import { useLatest } from '../ui/listeners.ts';
import { useLoaded } from '../ui/loading.ts';
import s from './Field.module.css';
import { Turned } from './turn.ts';

/** Working out the strip above the field for every frame would show nothing more. */
const HUD_EVERY_MS = 100;

/** What the page shows of the frame on screen. It changes a few times a second at most. */
export interface HudState extends Status {
  seats: readonly number[];
  /** By player, confirmed. */
  scores: number[];
  upgrades: UpgradeLook[][];
  /** Whole seconds left of the countdown and of the turn, and gone by on the game's clock. */
  countdown: number;
  turnLeft?: number;
  second: number;
}

interface Props {
  card: Card;
  feed: Feed;
  silent?: boolean;
  /** Stops the scenery. */
  paused?: boolean;
  hud?: Signal<HudState | undefined>;
  /** What the page knows of a crowd, and the feed does not. */
  crowd?: Pick<Frame, 'follows' | 'roster'>;
  onFrame?: FieldSource['onFrame'];
}

function hudOf(view: View, frame: Frame): HudState {
  const { world, confirmed, seats } = frame;
  return {
    ...view.status(confirmed, frame),
    seats,
    scores: confirmed.players.map(({ score }) => score),
    upgrades: confirmed.players.map(({ upgrades }) => upgrades.flatMap((kind) => view.upgrades?.[kind] ?? [])),
    countdown: toSeconds(world.countdown),
    turnLeft: world.stopAt > 0 ? toSeconds(world.stopAt - world.tick) : undefined,
    second: Math.floor(confirmed.tick / TICK_RATE),
  };
}

export function hudUpdater(view: View, hud: Signal<HudState | undefined>): (frame: Frame) => void {
  let [shown, due] = ['', 0];
  return (frame) => {
    // The countdown beeps, so it must be on time.
    if (performance.now() < due && toSeconds(frame.world.countdown) === hud.peek()?.countdown) return;
    due = performance.now() + HUD_EVERY_MS;
    const state = hudOf(view, frame);
    const described = JSON.stringify(state);
    if (described !== shown) hud.value = state;
    shown = described;
  };
}

function Caption({ hud }: { hud: Signal<HudState | undefined> }): JSX.Element | null {
  const caption = hud.value?.caption;
  if (!caption) return null;
  return (
    <p class={s.caption} translate={false} data-testid="caption">
      <bdi>{caption.title}</bdi>
      <small>{caption.detail}</small>
    </p>
  );
}

/** The game's picture, filling its positioned parent. A page may show several. Phaser is fetched for the first. */
export function Field({ card, feed, silent, paused = false, hud, crowd, onFrame }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const latest = useLatest({ onFrame, paused, crowd, turned: useContext(Turned) });
  const { value: kit, error } = useLoaded(() => Promise.all([loadField(), card.view()]), [card]);
  useEffect(() => {
    if (!kit || !parent.current) return undefined;
    const [{ showField }, view] = kit;
    const updateHud = hud && hudUpdater(view, hud);
    return showField(parent.current, {
      ...{ view, silent, vibrate },
      feed: {
        frame(now) {
          const frame = feed.frame(now);
          return frame && Object.assign(frame, latest.current.crowd);
        },
      },
      isPaused: () => latest.current.paused,
      isTurned: () => latest.current.turned,
      onFrame(frame, flipped, spentMs) {
        latest.current.onFrame?.(frame, flipped, spentMs);
        updateHud?.(frame);
      },
    });
  }, [kit, feed, silent, hud, latest]);
  return (
    <>
      <div ref={parent} class={s.field} role="img" aria-label={t.label()} data-field data-testid="field" />
      {hud && <Caption hud={hud} />}
      {error && <p class={s.note}>{t.notLoaded()}</p>}
      {!kit && !error && <FieldLoading />}
    </>
  );
}

export function LoadingProgress(): JSX.Element {
  const percent = fieldProgress.value;
  return (
    <label class={s.loading}>
      {t.loading()}
      <progress max={100} value={percent < 100 ? percent : undefined} />
    </label>
  );
}

/** The same, in place of a field. */
export const FieldLoading = (): JSX.Element => (
  <p class={s.note}>
    <LoadingProgress />
  </p>
);
