import type { Game } from '../match/game.ts';

/** The cabinet, in the order that the front page shows it. */
export const games: readonly Game[] = [];
