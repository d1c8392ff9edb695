import { expect, it } from 'vitest';
import { catchWith } from '../support/fixture-games.ts';
import { setupFor } from '../support/matches.ts';
import { clauses } from './clauses.ts';

const [repeats, rollsBack, syncs, fits, ends] = Object.values(clauses);

let outside = 0;
const counted = new WeakMap();

it.each([
  ['reads something outside the match', repeats, /two runs differ/, (world) => (world.stage = ++outside % 60001)],
  [
    'keeps state beside the world',
    rollsBack,
    /a rollback changed/,
    (world) => {
      counted.set(world, (counted.get(world) ?? 0) + 1);
      world.stage = counted.get(world);
    },
  ],
  ['holds a fraction that the wire drops', syncs, /sync lost/, (world) => (world.players[0].x += 0.3)],
  ['overflows a field', fits, /does not fit uint16/, (world) => (world.stage += 1000)],
  ['adds a field that is never sent', fits, /does not declare/, (world) => (world.combo = 1)],
  ['throws on an odd input', fits, /odd input/, (world) => world.players[0].input > 5000 && expect.fail('odd input')],
  ['never ends', ends, /did not end/, (world) => Object.assign(world, { outcome: 0, lives: 3 })],
])('the contract catches a game that %s', (_fault, clause, message, stage) => {
  const game = catchWith(stage);
  expect(() => clause(game, setupFor(game))).toThrow(message);
});
