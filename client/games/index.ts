import type { Card } from '../kit/view.ts';
import { card as breakout } from './breakout/card.ts';
import { card as invaders } from './invaders/card.ts';
import { card as shooter } from './shooter/card.ts';
import { card as snake } from './snake/card.ts';

export const cards: readonly Card[] = [invaders, breakout, snake, shooter];

export const cardOf = (id: string): Card | undefined => cards.find((card) => card.id === id);
