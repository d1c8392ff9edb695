import type { Card } from '../kit/view.ts';

export const cards: readonly Card[] = [];

export const cardOf = (id: string): Card | undefined => cards.find((card) => card.id === id);
