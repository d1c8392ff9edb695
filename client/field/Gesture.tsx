import type { JSX } from 'preact';
import { directionsOf } from '../controls/key-names.ts';
import type { Card } from '../kit/view.ts';
import { classes } from '../ui/classes.ts';
import { Pixels } from '../ui/Pixels.tsx';
import s from './Gesture.module.css';
import { oneThumb, TURNS } from './touch.ts';

const HAND = `
  ...kk......
  ..kwwk.....
  ..kwwk.....
  ..kwwkkkk..
  kkkwwwwwwkk
  kwkwwwwwwwk
  kwwwwwwwwwk
  .kwwwwwwwwk
  ..kwwwwwwk.
  ..kkkkkkkk.`;

/** A finger doing what the game wants. */
export function Gesture({ card, class: name }: { card: Card; class?: string }): JSX.Element {
  // With one thumb the gun fires by itself.
  const taps = card.touch === 'buttons' && !oneThumb();
  return (
    <span class={classes(s.gesture, name)} dir="ltr" data-scheme={card.touch} aria-hidden="true">
      {directionsOf(card.touch).map((way) => (
        <i key={way} class={s.arrow} style={{ '--angle': `${TURNS[way]}deg` }} />
      ))}
      {taps && <i class={s.fire} />}
      <Pixels art={HAND} class={s.hand} />
      {taps && <Pixels art={HAND} class={classes(s.hand, s.firing)} />}
    </span>
  );
}
