// How a world ends. The front page loads this, so it imports only types.
import type { World } from './world.ts';

export const Outcome = { open: 0, won: 1, lost: 2, decided: 3 } as const;

/** Whether the world has reached the end of the match or of the turn. */
export const isStopped = (world: World): boolean =>
  world.outcome !== Outcome.open || (world.stopAt > 0 && world.tick >= world.stopAt);

/** The indexes of those still there with the highest `merit`. */
export function leaders<P extends { gone: boolean }>(players: readonly P[], merit: (player: P) => number): number[] {
  const best = Math.max(...players.filter((player) => !player.gone).map(merit));
  return players.flatMap((player, index) => (!player.gone && merit(player) === best ? index : []));
}

/** Ends a versus match in favour of whoever has the highest `merit`. */
export function decide<W extends World>(world: W, merit = (player: W['players'][number]) => player.score): void {
  const first = leaders(world.players, merit);
  world.outcome = Outcome.decided;
  world.players.forEach((player, index) => {
    player.won = first.includes(index);
  });
  world.winners = first.reduce((bits, index) => (index < 8 ? bits | (1 << index) : bits), 0);
}
