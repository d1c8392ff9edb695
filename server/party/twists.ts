import { pick, seededRng } from '../../shared/core/random.ts';
import { type Game, latestRules } from '../../shared/match/game.ts';

/** By game, the twists that this party has had since it last ran out, the latest last. */
export type TwistsDrawn = Record<string, string[]>;

/** One of the game's twists, if it has any. None comes again until all have, and none twice in a row. */
export function drawTwist(game: Game, drawn: TwistsDrawn, seed: () => number): string | undefined {
  const all = Object.keys(game.rules[latestRules(game)].modes.heat?.twists ?? {});
  if (all.length <= 1) return all[0];
  const before = drawn[game.id] ?? [];
  const had = all.every((id) => before.includes(id)) ? before.slice(-1) : before;
  const twist = pick(
    seededRng(seed()),
    all.filter((id) => !had.includes(id)),
  );
  drawn[game.id] = [...had, twist];
  return twist;
}
