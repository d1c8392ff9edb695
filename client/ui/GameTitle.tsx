import type { JSX } from 'preact';
import type { Card } from '../kit/view.ts';
import { classes } from './classes.ts';
import s from './GameTitle.module.css';
import { Pixels } from './Pixels.tsx';
import { tint } from './tint.ts';

/** A game's picture and its name, in its colour. `stacked` puts a larger picture above the name. */
export function GameTitle({ card, stacked }: { card: Card; stacked?: boolean }): JSX.Element {
  return (
    <span class={classes(s.title, stacked && s.stacked)} style={tint(card.colour)}>
      <Pixels art={card.emblem} colour={card.colour} />
      {card.text.title()}
    </span>
  );
}
