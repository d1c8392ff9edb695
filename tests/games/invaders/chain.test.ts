import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { Weapon } from '../../../shared/games/invaders/world.ts';
import { colouredField } from './field.ts';

describe('a chain', () => {
  it('adds a tenth to the multiplier with each hit', () => {
    const { shootColumns, eventsOf } = colouredField('solo', ['gvgvg']);
    shootColumns(range(4));
    expect(eventsOf('kill').map(({ value }) => value)).toEqual([20, 22, 24, 26]);
  });

  it('multiplies by eight at most', () => {
    const { world, ship, shootColumns } = colouredField('solo', ['gv']);
    Object.assign(world, { chain: 500, chainUntil: seconds(9) });
    shootColumns([0]);
    expect(ship.score).toBe(160);
  });

  it('ends after a pause, and is remembered', () => {
    const { world, shootColumns, step } = colouredField('solo', ['gvg']);
    shootColumns([0, 1]);
    step(seconds(1.5) - 1);
    expect(world.chain).toBe(2);
    step();
    expect([world.chain, world.bestChain]).toEqual([0, 2]);
  });

  it('carries into the next wave', () => {
    const { world, shootColumns, step } = colouredField('solo', ['gv']);
    shootColumns([0, 1]);
    step(world.hold + seconds(3));
    expect([world.stage, world.chain]).toEqual([1, 2]);
  });

  it("is the team's in co-op, and pays both alike for hits on one tick", () => {
    const { world, columnX, shoot } = colouredField('coop', ['gv', 'vg', 'gv']);
    for (const [player, ship] of world.players.entries()) ship.x = columnX(player);
    shoot(0, 1);
    shoot(0, 1);
    expect([world.chain, ...world.players.map(({ score }) => score)]).toEqual([4, 44, 44]);
  });

  it("is each player's own in versus, and does not outlast a round", () => {
    const { world, formation, arm, shootColumns, step } = colouredField('versus', ['gvg']);
    shootColumns([0, 1]);
    arm(Weapon.shield);
    expect(world.players.map(({ chain }) => chain)).toEqual([2, 0]);
    formation.y = 0;
    step();
    expect([world.stage, world.players[0].chain, world.players[0].weapon]).toEqual([1, 0, Weapon.none]);
  });
});

it.each([
  ['just above a teammate', 0, 350, 1],
  ['far above', 0, 100, 0],
  ['to one side', 60, 350, 0],
])('tells whether a bomb shot %s is a save', (_where, aside, y, saves) => {
  const { world, ship, bombAt, shotAt, step, eventsOf } = colouredField('coop', ['g']);
  const x = world.players[1].x + aside;
  bombAt(x, y);
  shotAt(x, y + 20);
  step(3);
  expect([eventsOf('cancel').length, ship.saves]).toEqual([1, saves]);
});
