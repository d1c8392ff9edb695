import { expect, it } from 'vitest';
import { headOf } from '../../../shared/games/snake/body.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { addPrize } from '../../../shared/games/snake/prizes.ts';
import { DROPS, ROCKS } from '../../../shared/games/snake/tuning-3.ts';
import { PrizeKind } from '../../../shared/games/snake/world.ts';
import { deliver, WARNING } from '../../../shared/match/deliveries.ts';
import { table } from '../../support/matches.ts';
import { board3, grid } from './board.ts';

it.each([1, 2, 3])('drops an attack’s rocks out of the snake’s way, with seed %i', (seed) => {
  const { world, step } = table(snake, 'heat', { deliveries: true, seed, settings: { map: 'open' } });
  deliver(world, { parcel: 'attack', sender: 0 });
  step(WARNING + 1);
  const head = headOf(world.players[0], grid);
  expect(world.prizes).toHaveLength(ROCKS.count);
  for (const { cell } of world.prizes) {
    expect(grid.distance(cell, head, false)).toBeGreaterThanOrEqual(DROPS.nearest);
    expect(grid.rowOf(cell)).not.toBe(grid.rowOf(head));
  }
});

it.each([
  ['falling', 0, true, 0],
  ['solid', ROCKS.fallTime, false, 0],
  ['cracked', ROCKS.cracksAfter, true, ROCKS.points],
])('meets a rock that is %s', (_name, age, lives, score) => {
  const { world, move, alive } = board3('> > A', { mode: 'heat' });
  addPrize(world, PrizeKind.rock, grid.cellAt(13, 10), DROPS.life, {
    grewAt: -age,
    heldUntil: ROCKS.cracksAfter - age,
  });
  move(4);
  expect([alive()[0], world.players[0].score]).toEqual([lives, score]);
});

it('gives a present, and a shield that steers away from the wall', () => {
  const { world, move, alive } = board3('> > A', { mode: 'heat', deliveries: true, left: 26 });
  deliver(world, { parcel: 'gift', sender: 0 });
  move(5);
  expect(alive()).toEqual([true]);
  expect(world).toMatchObject({ prizes: [{ kind: PrizeKind.present }], players: [{ shields: 0 }] });
});
