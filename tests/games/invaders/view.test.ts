import { expect, it } from 'vitest';
import { LocalFeed } from '../../../client/feeds/local.ts';
import { waveHint } from '../../../client/games/invaders/notices.ts';
import { drawShips } from '../../../client/games/invaders/ships.ts';
import { view } from '../../../client/games/invaders/view.ts';
import { invaders } from '../../../shared/games/invaders/index.ts';
import { Match } from '../../../shared/match/match.ts';
import { LATE_FOR } from '../../../shared/match/world.ts';
import { setupFor } from '../../support/matches.ts';
import { stubPen } from '../../support/pen.ts';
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

it("picks a player's stats from what they did", () => {
  const { world, simulation } = fieldAtWave(2, 'coop');
  world.bestChain = 41;
  world.players[1].saves = 2;
  const facts = (player) => view.stats(world, player, simulation).map(({ label, value }) => `${label} ${value}`);
  expect(facts(0)).toEqual(['Best chain 41', 'Waves cleared 2']);
  expect(facts(1)).toEqual(['Best chain 41', 'Saves for a teammate 2', 'Waves cleared 2']);
});

it('speaks of no run of one colour when any kill drops a weapon', () => {
  const hint = (twist) => {
    const match = new Match(invaders, setupFor(invaders, 'heat', { duration: 600, twist }));
    return waveHint(new LocalFeed(match, () => {}).frame(0));
  };
  expect([hint(undefined), hint('arsenal')]).toEqual(['4 OF ONE COLOUR DROP A WEAPON', 'SHOOT THEM BEFORE THEY LAND']);
});

it('starts calm, and is at its most intense against the mother ship', () => {
  const [first, last] = [0, 7]
    .map((stage) => fieldAtWave(stage))
    .map(({ world, simulation }) => view.intensity(world, simulation));
  expect([first, last]).toEqual([0.1, 1]);
});

it.each([
  ['just beside one’s own ship', 160],
  ['at the edge of the field', 350],
])('shows the whole sign of a partner’s stall, %s', (_where, x) => {
  const match = new Match(invaders, setupFor(invaders, 'coop', { seats: 2 }));
  const { field } = match.simulation.config;
  match.world.players[0].x = 180;
  Object.assign(match.world.players[1], { x, late: LATE_FOR });
  const boxes = [];
  const rect = (left, top, width, height, colour) =>
    boxes.push({ x: left + width / 2, y: top + height / 2, width, height, colour });
  const pen = Object.assign(stubPen({ rect }), { field });
  drawShips(pen, { ...new LocalFeed(match, () => {}).frame(0), me: 0 });
  const [sign, ownTag] = [boxes.find(({ colour }) => colour === 'black'), boxes.at(-1)];
  expect(sign.x + sign.width / 2).toBeLessThanOrEqual(field.width);
  const isClear = (way, size) => 2 * Math.abs(sign[way] - ownTag[way]) >= sign[size] + ownTag[size];
  expect(isClear('x', 'width') || isClear('y', 'height')).toBe(true);
});
