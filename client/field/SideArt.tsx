import type { JSX } from 'preact';
import type { Card } from '../kit/view.ts';
import { Pixels } from '../ui/Pixels.tsx';
import { tint } from '../ui/tint.ts';
import s from './SideArt.module.css';

/** A cabinet's painted side: the game's emblem and name. */
export const SideArt = ({ card, class: name }: { card: Card; class: string }): JSX.Element => (
  <div class={name} style={tint(card.colour)} aria-hidden="true">
    <p class={s.art}>
      <Pixels art={card.emblem} colour={card.colour} />
      {card.text.title()}
    </p>
  </div>
);
