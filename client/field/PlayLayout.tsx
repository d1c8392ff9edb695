import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Size } from '../../shared/core/maths.ts';
import { isRunning, type Phase } from '../../shared/protocol/room.ts';
import { sizeOnScreen } from '../kit/orientation.ts';
import type { Card } from '../kit/view.ts';
import type { LineMonitor } from '../net/line-monitor.ts';
import { Bar } from '../ui/Bar.tsx';
import { classes } from '../ui/classes.ts';
import { Toast, useToastsOnTop } from '../ui/Toast.tsx';
import { tint } from '../ui/tint.ts';
import { useSingleClicks } from './double-click.ts';
import s from './PlayLayout.module.css';
import { TouchPad } from './TouchPad.tsx';
import { raiseTapShield } from './tap-shield.ts';
import { Thumbs, touching } from './touch.ts';
import { Turned, turnsHere } from './turn.ts';
import { WeakLine } from './WeakLine.tsx';

const CROWDED_BAR = '(max-width: 599px), (max-height: 519px)';

interface Props {
  card: Card;
  field: Size;
  /** None for play that never leaves this browser. */
  line?: LineMonitor;
  /** The element that takes the mouse and fingers, for `useControls`. */
  playArea?: RefObject<HTMLElement | null>;
  /** The middle of the top bar, and its buttons. */
  heading: ComponentChildren;
  tools?: ComponentChildren;
  /** A `Cabinet`, and then any `Sheet`. */
  children: ComponentChildren;
  /** `Panel`s for beside or below the field, except while thumbs are playing. */
  side?: ComponentChildren;
  phase?: Phase;
  /** A party's stage. */
  stage?: string;
  /** Whether this person is in the match, and whether it is their turn. */
  playing?: boolean;
  steering?: boolean;
  /** If two people share the touch screen: the seats at its near and far ends. */
  ends?: [near: number, far: number];
}

/** For what the bar has no space for while thumbs play. */
export const HIDDEN_BY_THUMBS = s.hiddenByThumbs;

/** A page around a field. On a phone it is a console: the field and the pad. */
export function PlayLayout(props: Props): JSX.Element {
  const { card, side, ends, phase = 'playing', playing = true, steering = playing } = props;
  const turned = turnsHere(card);
  const field = sizeOnScreen(props.field, { turned });
  const thumbs = playing && (touching.value || ends !== undefined);
  useLayoutEffect(() => (thumbs ? raiseTapShield : undefined), [thumbs]);
  useSingleClicks();
  useToastsOnTop();
  const shownAspect = Math.min(field.width / field.height, (thumbs && card.essentialAspect) || Infinity);
  return (
    <div
      class={classes(s.page, thumbs ? s.thumbs : side !== undefined && s.withSide)}
      dir={thumbs ? 'ltr' : undefined}
      data-phase={phase}
      data-stage={props.stage}
      data-playing={playing}
      data-steering={playing && isRunning(phase)}
      data-thumbs={thumbs}
      data-weak-line={props.line?.weak.value}
      data-fills={card.fillsSpace}
      data-two-ends={thumbs && ends !== undefined}
      data-steers={steering && card.touch}
      style={{ ...tint(card.colour), '--aspect': shownAspect }}
    >
      <Bar class={s.bar} tools={props.tools}>
        {props.heading}
        {props.line && <WeakLine line={props.line} brief={!thumbs && matchMedia(CROWDED_BAR).matches} />}
      </Bar>
      <main class={s.area} ref={props.playArea}>
        <Turned.Provider value={turned}>
          <Thumbs.Provider value={thumbs}>{props.children}</Thumbs.Provider>
        </Turned.Provider>
        {thumbs && <TouchPad card={card} seat={ends?.[0]} />}
        {thumbs && ends && <TouchPad card={card} seat={ends[1]} far />}
      </main>
      {side && <aside class={s.side}>{side}</aside>}
      {thumbs && <Toast class={s.toast} />}
    </div>
  );
}
