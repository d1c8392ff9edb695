import { earn } from '../../shared/match/deliveries.ts';
import { inputOf } from '../../shared/match/world.ts';
import { puppet } from './fixture-games.ts';

export const [COST, TO_CANCEL, ATTACK_POINTS, GIFT_POINTS] = [60, 10, 100_000, 1000];

const adds = (points) => (world) => {
  world.players[0].score += points;
};
const fireEarns = (world, context) => {
  if (!inputOf(world.players[0]).fire) return;
  world.players[0].score++;
  earn(world, context);
};

const rules = puppet.rules[1];
const heat = {
  ...rules.modes.heat,
  stages: [fireEarns],
  deliveries: { cost: COST, toCancel: TO_CANCEL, attack: adds(ATTACK_POINTS), gift: adds(GIFT_POINTS) },
  twists: {
    slow: { tuning: (usual) => ({ ...usual, fallTime: 2 * usual.fallTime }) },
    headStart: { start: (usual) => [...usual, adds(7)] },
    rain: { stages: (usual) => [...usual, adds(1)] },
  },
};

/** A heat in which fire is good play and scores a point a tick, and the score's digits count what has landed. */
export const courier = { ...puppet, id: 'courier', rules: { 1: { ...rules, modes: { ...rules.modes, heat } } } };
