import { describe, it } from 'vitest';
import { catchGame } from '../../examples/catch/game.ts';
import { games } from '../../shared/games/index.ts';
import { modesOf } from '../../shared/match/game.ts';
import { setupFor } from '../support/matches.ts';
import { clauses } from './clauses.ts';

for (const game of [...games, catchGame]) {
  // Between them, the smallest and the largest team cover both ends of every setting.
  const lastChoices = Object.entries(game.settings ?? {}).map(([name, choices]) => [name, choices.at(-1)]);
  const hardest = { difficulty: 'hard', ...Object.fromEntries(lastChoices) };
  for (const { id: mode, minSeats, maxSeats } of modesOf(game)) {
    const setups = [setupFor(game, mode), setupFor(game, mode, { seats: maxSeats, seed: 2, settings: hardest })];
    describe(`${game.id} ${mode}, ${minSeats} to ${maxSeats} seats`, () => {
      for (const [name, clause] of Object.entries(clauses)) {
        it(name, () => {
          for (const setup of setups) clause(game, setup);
        });
      }
    });
  }
}
