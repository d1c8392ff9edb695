import { describe, it } from 'vitest';
import { catchGame } from '../../examples/catch/game.ts';
import { range } from '../../shared/core/maths.ts';
import { games } from '../../shared/games/index.ts';
import { modeRulesOf } from '../../shared/match/modes.ts';
import { MAX_HANDICAP } from '../../shared/match/setup.ts';
import { allModesOf, lastChoices, latestRuleset, setupFor } from '../support/matches.ts';
import { clauses } from './clauses.ts';

/** A larger crowd only takes longer. Its own tests have a full board. */
const MOST_SEATS = 8;

/** Tests every clause in those modes of every game that `wanted` picks. Two files share the work, to use two cores. */
export function describeContract(wanted: (mode: string) => boolean) {
  for (const game of new Set([...games, catchGame])) {
    // Golden replays hold the earlier rules still, so only the latest can have changed.
    const ruleset = latestRuleset(game);
    // Between them, the smallest and the largest team cover both ends of every setting.
    const hardest = { difficulty: 'hard', ...lastChoices(ruleset) };
    for (const { id: mode, minSeats, maxSeats } of allModesOf(ruleset).filter(({ id }) => wanted(id))) {
      const handicaps = modeRulesOf(ruleset, mode).handicaps && range(maxSeats).map((seat) => MAX_HANDICAP - seat);
      const largest = { seats: Math.min(maxSeats, MOST_SEATS), seed: 2, settings: hardest, handicaps };
      const setups = [setupFor(game, mode), setupFor(game, mode, largest)];
      describe(`${game.id} ${mode}, ${minSeats} to ${maxSeats} seats`, () => {
        for (const [name, clause] of Object.entries(clauses)) {
          it(name, () => {
            for (const setup of setups) clause(game, setup);
          });
        }
      });
    }
  }
}
