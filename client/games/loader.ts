import type { Game } from '../../shared/match/game.ts';
import type { Card, View } from '../kit/view.ts';

/** The games that this page has fetched. Each is a download of its own, so that a room costs only the one in play. */
export const loadedGames: Game[] = [];

const views = new Map<Card, View>();

export const viewOf = (card: Card): View | undefined => views.get(card);

export async function loadGame(card: Card): Promise<void> {
  const view = await card.view();
  const { game } = view;
  views.set(card, view);
  if (!loadedGames.includes(game)) loadedGames.push(game);
}
