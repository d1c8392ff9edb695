import type { Game } from '../../shared/match/game.ts';
import type { Card } from '../kit/view.ts';

/** The games that this page has fetched. Each is a download of its own, so that a room costs only the one in play. */
export const loadedGames: Game[] = [];

export async function loadGame(card: Card): Promise<void> {
  const { game } = await card.view();
  if (!loadedGames.includes(game)) loadedGames.push(game);
}
