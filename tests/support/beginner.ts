import { between, seededRng } from '../../shared/core/random.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import type { Match } from '../../shared/match/match.ts';

/** A model of someone's first game: the Rookie, with each input held for 1 to 9 ticks at random. */
export function beginnerInputs(match: Match, seed = match.setup.seed) {
  const collector = new InputCollector(match, seed);
  const rng = seededRng(seed, 55);
  const held = [];
  return () =>
    collector
      .inputs(() => 0)
      .map((input, lane) => {
        if (!(held[lane]?.left > 0)) held[lane] = { input, left: between(rng, 1, 9) };
        held[lane].left--;
        return held[lane].input;
      });
}
