import { expect, it } from 'vitest';
import { view } from '../../../client/games/invaders/view.ts';
import { field, fieldAtWave } from './field.ts';

it.each([1, 2])('says that rounds decide versus under rules %i, whoever has more points', (rules) => {
  const { world, simulation } = field('versus', { rules });
  Object.assign(world.players[0], { score: 9000, roundsWon: 1 });
  world.players[1].roundsWon = 2;
  expect(view.decider(world, simulation)).toEqual({ label: 'Rounds', counts: [1, 2] });
});

it('leaves other modes to the score', () => {
  const { world, simulation } = fieldAtWave(0);
  expect(view.decider(world, simulation)).toBeUndefined();
});

it("picks a player's highlights from what they did", () => {
  const { world, simulation } = fieldAtWave(2, 'coop');
  world.bestChain = 41;
  world.players[1].saves = 2;
  const facts = (player) => view.highlights(world, player, simulation).map(({ label, value }) => `${label} ${value}`);
  expect(facts(0)).toEqual(['Best chain 41', 'Waves cleared 2']);
  expect(facts(1)).toEqual(['Best chain 41', 'Saves for a teammate 2', 'Waves cleared 2']);
});

it('starts calm, and is at its most intense against the mother ship', () => {
  const [first, last] = [0, 7]
    .map((stage) => fieldAtWave(stage))
    .map(({ world, simulation }) => view.intensity(world, simulation));
  expect([first, last]).toEqual([0.1, 1]);
});
