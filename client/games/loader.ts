import type { Game } from '../../shared/match/game.ts';
import type { Card, View } from '../kit/view.ts';

/** The games that this page has fetched. Each is a download of its own, so that a room costs only the one in play. */
export const loadedGames: Game[] = [];

const views = new Map<Game, View>();

export const viewOf = (game: Game): View | undefined => views.get(game);

export async function loadGame(card: Card): Promise<void> {
  const view = await card.view();
  const { game } = view;
  views.set(game, view);
  if (!loadedGames.includes(game)) loadedGames.push(game);
}
