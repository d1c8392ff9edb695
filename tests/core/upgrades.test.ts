import { describe, expect, it } from 'vitest';
import { ARRIVAL_TICKS, isChoosing, OFFER_TICKS, Upgrades } from '../../shared/match/upgrades.ts';
import { PlayerState, WorldState } from '../../shared/match/world.ts';
import { blank } from '../../shared/sync/shape.ts';

const DWELL = 20;
const upgrades = new Upgrades({
  limits: { fast: 1, wide: 2, strong: 2, lucky: 2 },
  dwell: DWELL,
  places: () => [100, 200, 300].map((x) => ({ x, y: 0 })),
  touches: (world, player, place) => world.players[player].x === place.x,
});

function offered(xs, { seed = 1, taken = [] } = {}) {
  const players = xs.map((x) => ({ ...blank(PlayerState), upgrades: [...taken], x }));
  const world = { ...blank(WorldState), players };
  const events = [];
  const context = { config: { seed }, emit: (_kind, _subject, detail) => events.push(detail) };
  upgrades.offer(world, context);
  const step = (ticks, predictingFor) => {
    for (let tick = 0; tick < ticks; tick++) {
      world.tick++;
      upgrades.take(world, { ...context, predictingFor });
    }
  };
  return { world, offer: [...world.offer], events, step, context };
}

describe('an offer of upgrades', () => {
  it('has three different kinds, by the seed, and none that everyone has enough of', () => {
    const offers = [1, 2, 3, 4, 5, 6].map((seed) => offered([0], { seed }).offer);
    expect(offers.map((offer) => new Set(offer).size)).toEqual(offers.map(() => 3));
    expect(new Set(offers.map(String)).size).toBeGreaterThan(3);
    expect(offered([0], { taken: [0, 1, 1] }).offer.toSorted()).toEqual([2, 3]);
  });

  it('gives each player the one that they stay on, and closes when all have one', () => {
    const { world, offer, events, step } = offered([100, 300]);
    step(ARRIVAL_TICKS + DWELL - 1);
    expect(events).toEqual([]);
    step(1);
    expect(world.players.map((player) => player.upgrades)).toEqual([[offer[0]], [offer[2]]]);
    expect(upgrades.level(world.players[0], upgrades.kinds[offer[0]])).toBe(1);
    expect(isChoosing(world)).toBe(false);
  });

  it('gives nothing for crossing one, and closes after five seconds', () => {
    const { world, step } = offered([200]);
    step(ARRIVAL_TICKS + DWELL / 2);
    world.players[0].x = 250;
    step(OFFER_TICKS - world.tick - 1);
    expect(isChoosing(world)).toBe(true);
    step(1);
    expect([isChoosing(world), world.players[0].upgrades]).toEqual([false, []]);
  });

  it('gives nothing to a player whose input is a guess', () => {
    const { world, step } = offered([100, 100]);
    step(ARRIVAL_TICKS + DWELL, [1]);
    expect(world.players.map((player) => player.upgrades.length)).toEqual([0, 1]);
  });

  it('sends a bot to one that it can take, until it has', () => {
    const { world, step, context } = offered([0, 0]);
    world.players[0].x = upgrades.targetFor(world, 0, context).x;
    step(ARRIVAL_TICKS + DWELL);
    expect([world.players[0].upgrades.length, upgrades.targetFor(world, 0, context)]).toEqual([1, undefined]);
  });
});
