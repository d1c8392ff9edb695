import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../shared/core/maths.ts';
import { COLUMNS } from '../../../shared/games/breakout/bricks.ts';
import { cell, court } from './court.ts';

/** Sets off a block of 50 explosives, from the middle of its foot. */
function explode(mode, rules) {
  const { world, brick, strike, step, all } = court(mode, { rules });
  // Enough others that nobody is given a laser.
  for (const column of range(COLUMNS)) brick(cell(0, column), 'c');
  for (const at of range(50)) brick(cell(4 + Math.floor(at / 10), 2 + (at % 10)), '*');
  strike(cell(8, 6));
  while (world.fuses.some(({ at }) => at > 0)) step();
  expect(all('break')).toHaveLength(50);
  return world;
}

describe('a brick that several blasts reach at once', () => {
  it.each(['solo', 'coop', 'versus', 'heat'])('is counted once in %s, where rules 2 counts each blast', (mode) => {
    expect(explode(mode, 3).players[0].broken).toBe(50);
    expect(explode(mode, 2).players[0].broken).toBeGreaterThan(50);
  });

  it('is paid once, and adds one to the chain', () => {
    const { brickPoints, mostChainPoints } = court('solo', { rules: 3 }).tuning;
    const worth = sum(range(50).map((before) => brickPoints + Math.min(before + 1, mostChainPoints)));
    expect(explode('solo', 3)).toMatchObject({ chain: 50, players: [{ score: worth }] });
  });

  it('pays teammates alike, and adds one to their chain', () => {
    const { world, tuning, brick, step } = court('coop', { rules: 3 });
    brick(cell(8, 6), 'd');
    world.fuses = [0, 1, 1].map((player, index) => ({ player, cell: cell(9, 5 + index), at: world.tick + 1 }));
    step();
    const paid = { score: tuning.brickPoints + 1, broken: 1 };
    expect(world).toMatchObject({ chain: 1, charge: 1, players: [paid, paid] });
  });
});
