import { guardView } from '../kit/guard.ts';
import type { Card, View } from '../kit/view.ts';
import { card as breakout } from './breakout/card.ts';
import { card as invaders } from './invaders/card.ts';
import { card as shooter } from './shooter/card.ts';
import { card as snake } from './snake/card.ts';

/** Pages get views only from these cards, so none has to expect a throw. */
export function withGuardedView(card: Card): Card {
  let guarded: View | undefined;
  return {
    ...card,
    async view() {
      const view = await card.view();
      guarded ??= guardView(view);
      return guarded;
    },
  };
}

export const cards: readonly Card[] = [invaders, breakout, snake, shooter].map(withGuardedView);

const modeCards = new Map(
  cards.flatMap((card) =>
    Object.entries(card.byMode ?? {}).map(([mode, own]) => [
      `${card.id} ${mode}`,
      withGuardedView({ ...card, ...own }),
    ]),
  ),
);

/** A game's card, or the one for a mode of it that has its own. */
export const cardOf = (id: string, mode?: string): Card | undefined =>
  modeCards.get(`${id} ${mode}`) ?? cards.find((card) => card.id === id);
