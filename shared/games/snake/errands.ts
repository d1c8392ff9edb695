// What a bot does for its team. Every bot works out the same parts, and so leaves the others theirs.
import type { BotOptions } from '../../match/game.ts';
import { headOf } from './body.ts';
import { NONE } from './grid.ts';
import { helpersOf, livingPlayers } from './prizes.ts';
import type { Tuning } from './tuning.ts';
import { type Prize, PrizeKind, type SnakeWorld } from './world.ts';

/** The cell that this bot should go to for a prize, or `NONE` if that is for others. */
export function errandFor(seen: SnakeWorld, { player, tuning }: BotOptions<Tuning>, prize: Prize): number {
  const away = (who: number, cell: number): number =>
    tuning.grid.distance(headOf(seen.players[who], tuning.grid), cell, tuning.wraps);
  const nearest = (cell: number, without: number[]): number[] =>
    livingPlayers(seen, () => true)
      .filter((who) => !without.includes(who))
      .sort((a, b) => away(a, cell) - away(b, cell));
  const ifAmong = (chosen: number[], cell: number): number => (chosen.includes(player) ? cell : NONE);

  if (prize.kind === PrizeKind.rock || prize.kind === PrizeKind.present) return prize.cell;
  if (prize.kind === PrizeKind.egg) return ifAmong(nearest(prize.cell, [prize.owner]).slice(0, 1), prize.cell);
  if (prize.kind === PrizeKind.mouse) return ifAmong(nearest(prize.cell, []).slice(0, 2), prize.cell);
  const helpers = helpersOf(seen, prize);
  if (helpers.length > 0) return ifAmong(nearest(prize.cell, helpers).slice(0, 1), prize.cell);
  const [presser] = nearest(prize.plate, []);
  return presser === player ? prize.plate : ifAmong(nearest(prize.cell, [presser]).slice(0, 1), prize.cell);
}
