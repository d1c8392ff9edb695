import { describe, expect, it } from 'vitest';
import { view } from '../../../client/games/shooter/view.ts';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { foesAt } from '../../../shared/games/shooter/hits.ts';
import { shooter } from '../../../shared/games/shooter/index.ts';
import { isFlying, type Shooter } from '../../../shared/games/shooter/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { playBots, setupFor, table } from '../../support/matches.ts';
import { sky } from './sky.ts';

describe('a heat', () => {
  it('takes two seconds, the chain and the weapons for a fall, however many there are', () => {
    const { world, ship, ram, step } = sky('heat');
    for (const _ of range(5)) {
      Object.assign(ship, { spread: 2, rapid: 2, chain: 9 });
      ram(0);
      step(seconds(2) - 1);
      expect(isFlying(ship)).toBe(false);
      step();
      expect(ship).toMatchObject({ fellAt: 0, spread: 0, rapid: 0, chain: 0 });
    }
    expect(world.outcome).toBe(Outcome.open);
  });

  it('has enemies from the start, never stops, and shows even an idle guest every place in a minute', () => {
    const { world, simulation, step } = table(shooter, 'heat');
    expect(foesAt(world, simulation, 0).length).toBeGreaterThan(4);
    step(seconds(59));
    expect(world.stage).toBeGreaterThanOrEqual(2);
    step(seconds(121));
    expect(world).toMatchObject({ held: 0, outcome: Outcome.open });
  });
});

it.each([
  [0, 3, 10],
  [1, 4, 13],
  [3, 6, 18],
])('gives a rival with handicap %i, %i hearts and %i points for a drifter', (handicap, hearts, score) => {
  const { world, kill } = sky('versus', { handicaps: [handicap, 0] });
  kill(0);
  kill(1);
  expect(world.players).toMatchObject([
    { hearts, score },
    { hearts: 3, score: 10 },
  ]);
});

it.each([
  [[0, 2, 0], { label: 'Hearts left', counts: [0, 2, 0] }],
  [[0, 2, 1], { label: 'Survivors’ points', counts: [0, 20, 10] }],
  [[1, 2, 1], undefined],
])('says what decided a versus that ended with hearts %o', (hearts, decider) => {
  const { world, simulation } = sky('versus', { seats: 3 });
  world.players.forEach((ship, player) => {
    Object.assign(ship, { hearts: hearts[player], score: 30 - player * 10 });
  });
  expect(view.decider(world, simulation)).toEqual(decider);
});

it.each([
  [1, []],
  [2, ['Best chain', 'Bullets grazed', 'Bombs']],
])('counts, under rules %i, %o for the ending', (rules, labels) => {
  const { world, simulation } = playBots(shooter, setupFor(shooter, 'solo', { rules }), 2);
  expect(view.stats(world as Shooter, 0, simulation).map(({ label }) => label)).toEqual(labels);
});
