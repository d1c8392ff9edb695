import type { JSX } from 'preact';
import type { Card } from '../kit/view.ts';
import { Pixels } from '../ui/Pixels.tsx';

const ARROWS = { buttons: [0, 180], drag: [0, 180], swipe: [0, 90, 180, 270], stick: [0, 90, 180, 270] };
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
export function Gesture({ card }: { card: Card }): JSX.Element {
  return (
    <span class="gesture" data-scheme={card.touch} aria-hidden="true">
      {ARROWS[card.touch].map((angle) => (
        <i key={angle} class="arrow" style={{ '--angle': `${angle}deg` }} />
      ))}
      {card.touch === 'buttons' && <i class="fire" />}
      <Pixels art={HAND} />
      {card.touch === 'buttons' && <Pixels art={HAND} class="firing" />}
    </span>
  );
}
