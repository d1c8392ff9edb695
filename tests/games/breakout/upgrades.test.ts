import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { BONUSES, placeOf } from '../../../shared/games/breakout/bricks.ts';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { halfWidthOf } from '../../../shared/games/breakout/pace.ts';
import { upgrades } from '../../../shared/games/breakout/upgrades.ts';
import { inFlight } from '../../../shared/games/breakout/world.ts';
import { deliver, WARNING } from '../../../shared/match/deliveries.ts';
import { isChoosing, OFFER_TICKS } from '../../../shared/match/upgrades.ts';
import { table } from '../../support/matches.ts';
import { cell, court } from './court.ts';

function afterFirstWall(mode = 'solo') {
  const game = table(breakout, mode);
  game.world.cells.fill(0);
  game.world.left = 0;
  game.step();
  game.step(game.world.hold);
  return game;
}

describe('an offer', () => {
  it('holds the next wall until one is taken, by steering under it', () => {
    const { world, simulation, step } = afterFirstWall();
    const wanted = world.offer[2];
    step(seconds(1), { fire: true, aim: upgrades.rules.places(world, simulation)[2].x });
    expect([isChoosing(world), world.balls.some(inFlight), world.builtAt]).toEqual([true, false, world.tick]);
    step(seconds(1));
    expect([isChoosing(world), world.players[0].upgrades]).toEqual([false, [wanted]]);
  });

  it('is not taken by a paddle that happens to stand under it', () => {
    const { world, step } = afterFirstWall();
    step(OFFER_TICKS);
    expect([isChoosing(world), world.players[0].upgrades]).toEqual([false, []]);
  });

  it('does not come in a heat', () => {
    expect(afterFirstWall('heat').world).toMatchObject({ stage: 1, offer: [] });
  });
});

const countOf = ({ all }, kind) => all(kind).length;

/** Breaks sixteen bricks, one at a time. */
function breakSome(game) {
  for (const _ of range(16)) {
    game.brick(cell(8, 6), 'd');
    game.strike(cell(8, 6));
    game.step(7);
  }
  return game;
}

/** For each upgrade, a figure that it should raise. */
const EFFECTS = {
  wide: ({ world, simulation }) => halfWidthOf(world, world.players[0], simulation),
  slow: ({ strike }) => -strike(cell(0, 3)).speed,
  twin({ world, step }) {
    world.players[0].serveAt = 1;
    step(1, { fire: true });
    return world.balls.filter(inFlight).length;
  },
  gun(game) {
    game.step(seconds(3));
    return countOf(game, 'laser');
  },
  magnet(game) {
    const bonus = placeOf(BONUSES, '0');
    game.world.players[0].x = 70;
    game.world.capsules = range(14).map((at) => ({ bonus, cell: cell(17, at), since: 0, down: true, shift: 0 }));
    game.step(40);
    return countOf(game, 'capsule');
  },
  floor(game) {
    for (const _ of range(30)) {
      game.world.floors = 0;
      game.world.hitAt = game.world.tick;
      game.step(seconds(0.8));
    }
    return countOf(game, 'earn');
  },
  bomb: (game) => countOf(breakSome(game), 'blast'),
  fire: (game) => breakSome(game).world.charge + game.tuning.fullCharge * countOf(game, 'ignite'),
  gold: (game) => breakSome(game).world.players[0].score,
};

it.each(upgrades.kinds)('%s does more with each level', (kind) => {
  const [none, one, two] = range(3).map((level) => {
    const game = court('solo', { rules: 3 });
    game.world.netUntil = 0;
    for (const column of range(14)) game.brick(cell(0, column), 'c');
    game.world.players[0].upgrades = range(level).map(() => upgrades.kinds.indexOf(kind));
    return EFFECTS[kind](game);
  });
  expect(one).toBeGreaterThan(none);
  expect(two).toBeGreaterThan(one);
});

it('pays extra for the rubble that an attack drops, and drops none on a ball', () => {
  const { world, tuning, ball, strike, step, all } = court('heat', { rules: 3, deliveries: true });
  ball(36, 302, { speed: 0 });
  deliver(world, { parcel: 'attack', sender: 0 });
  step(WARNING + 1);
  const dropped = all('rubble').map(({ subject }) => subject);
  expect(dropped.length).toBeGreaterThan(6);
  expect(dropped.filter((at) => at <= cell(14, 1))).toEqual([]);
  strike(dropped.at(-1));
  expect(world.players[0].score).toBeGreaterThan(tuning.rubblePoints);
});
