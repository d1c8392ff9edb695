import type { Size } from '../../shared/core/collision.ts';
import { fieldStyle } from './field-style.ts';
import './two-ends.css';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isRunning, type Phase } from '../../shared/protocol/room.ts';
import { PALETTE } from '../kit/palette.ts';
import type { Card } from '../kit/view.ts';
import type { LineMonitor } from '../net/line-monitor.ts';
import { Bar } from '../ui/Bar.tsx';
import { useSingleClicks } from './double-click.ts';
import { TouchPad, touching } from './TouchPad.tsx';
import { raiseTapShield } from './tap-shield.ts';
import { WeakLine } from './WeakLine.tsx';

interface Props {
  card: Card;
  field: Size;
  /** None for play that never leaves this browser. */
  line?: LineMonitor;
  /** The element that takes the mouse and fingers, for `useControls`. */
  playArea: RefObject<HTMLElement | null>;
  /** The middle of the top bar, and its buttons. */
  heading: ComponentChildren;
  tools: ComponentChildren;
  /** A game panel, and whatever lies over it. */
  children: ComponentChildren;
  /** Beside or below the field, except while thumbs are playing. */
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

/** The page of anyone who may play, in a room or at a party. On a phone it is a console: the field and the pad. */
export function PlayLayout(props: Props): JSX.Element {
  const { card, field, side, ends, phase = 'playing', playing = true, steering = playing } = props;
  const thumbs = playing && (touching.value || ends !== undefined);
  useLayoutEffect(() => (thumbs ? raiseTapShield : undefined), [thumbs]);
  useSingleClicks();
  const shownAspect = Math.min(field.width / field.height, (thumbs && card.essentialAspect) || Infinity);
  return (
    <div
      class="room play"
      data-phase={phase}
      data-stage={props.stage}
      data-playing={playing}
      data-steering={playing && isRunning(phase)}
      data-thumbs={thumbs}
      data-two-ends={thumbs && ends !== undefined}
      data-steers={steering && card.touch}
      data-side={side !== undefined}
      style={{ '--game': PALETTE[card.colour], '--aspect': shownAspect, ...fieldStyle(field) }}
    >
      <Bar tools={props.tools}>
        {props.heading}
        {props.line && <WeakLine line={props.line} />}
      </Bar>
      <main class="play-area" ref={props.playArea}>
        {props.children}
        {thumbs && <TouchPad scheme={card.touch} seat={ends?.[0]} />}
        {thumbs && ends && <TouchPad scheme={card.touch} seat={ends[1]} far />}
      </main>
      {side && <aside class="side">{side}</aside>}
    </div>
  );
}
