import './game-title.css';
import type { JSX } from 'preact';
import { PALETTE } from '../kit/palette.ts';
import type { Card } from '../kit/view.ts';
import { capitalised } from './format.ts';
import { Pixels } from './Pixels.tsx';

export const gameTint = ({ colour }: Card): Record<string, string> => ({ '--tint': PALETTE[colour] });
export const titleOf = (card: Card): string => capitalised(card.id);

export function GameTitle({ card }: { card: Card }): JSX.Element {
  return (
    <span class="game-title" style={gameTint(card)}>
      <Pixels art={card.emblem} colour={card.colour} />
      {titleOf(card)}
    </span>
  );
}
