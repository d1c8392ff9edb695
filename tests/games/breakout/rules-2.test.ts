import { describe, expect, it } from 'vitest';
import { view } from '../../../client/games/breakout/view.ts';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { ballSpeed, halfWidthOf, speedOf } from '../../../shared/games/breakout/pace.ts';
import { CLASSIC_WALLS } from '../../../shared/games/breakout/walls/classic.ts';
import { has, inFlight, inPlay } from '../../../shared/games/breakout/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { playBots, setupFor, table } from '../../support/matches.ts';
import { cell, court } from './court.ts';

const AT = cell(8, 6);

/** With enough bricks out of the way that nobody is given a laser, and no lightning. */
function court2(mode = 'solo', choices = {}) {
  const base = court(mode as never, { rules: 2, ...choices });
  for (const column of range(14)) base.brick(cell(0, column), 'c');
  base.tuning.lightningAfter = Infinity;
  function breakBricks(count: number) {
    for (const _ of range(count)) {
      base.brick(AT, 'd');
      base.strike(AT);
    }
  }
  /** Lets a ball past the paddle, and says whether it came back. */
  function miss() {
    const missed = base.ball(20, 460, { down: true });
    base.step(8);
    const saved = inPlay(missed);
    base.world.balls = [];
    return saved;
  }
  return { ...base, breakBricks, miss };
}

describe('the net', () => {
  it.each([
    ['easy', 75],
    ['normal', 30],
    ['hard', 15],
  ])('on %s saves every ball for %i s, and then one more', (difficulty, time) => {
    const { world, tuning, step, miss } = court2('solo', { settings: { difficulty } });
    tuning.laserAfter = Infinity;
    step(seconds(time - 1));
    const before = range(3).map(miss);
    step(seconds(1));
    expect([...before, miss(), miss(), world.lives]).toEqual([true, true, true, true, false, 2]);
  });

  it('ends the chain, and slows the balls again', () => {
    const { world, simulation, step, breakBricks, miss } = court2();
    const slow = ballSpeed(world, simulation);
    breakBricks(3);
    step(seconds(15));
    expect(ballSpeed(world, simulation)).toBe(slow + 30);
    miss();
    expect([world.chain, world.charge, world.bestChain, ballSpeed(world, simulation)]).toEqual([0, 0, 3, slow]);
  });
});

describe('a chain', () => {
  it('adds a point a brick, up to 49', () => {
    const { breakBricks, all } = court2();
    breakBricks(51);
    const values = all('points').map(({ value }) => value);
    expect([...values.slice(0, 3), ...values.slice(-3)]).toEqual([51, 52, 53, 99, 99, 99]);
  });

  it.each([
    ['solo', 30],
    ['coop', 40],
  ])('in %s gives everyone a fireball for %i bricks, and not for those that it burns', (mode, bricks) => {
    const { world, breakBricks } = court2(mode);
    const burning = () => world.players.filter((paddle) => has(paddle, 'fireball', world.tick)).length;
    breakBricks(bricks - 1);
    expect(burning()).toBe(0);
    breakBricks(3);
    expect([burning(), world.charge, world.chain]).toEqual([world.players.length, 0, bricks + 2]);
  });
});

it('gives a laser for the last eight bricks, for as long as they stand', () => {
  const { world, step, all } = court2();
  const armedWith = (left: number) => {
    world.cells.fill(0, left);
    world.left = left;
    step(seconds(7), { aim: 640 });
    return has(world.players[0], 'laser', world.tick);
  };
  expect([armedWith(9), armedWith(8), all('armed').length]).toEqual([false, true, 1]);
});

it.each([
  ['our own wall', undefined, true],
  ['a loaded wall', { count: 1, list: CLASSIC_WALLS }, false],
])('after 25 s on %s, gives a laser or does not', (_, levels, isArmed) => {
  const { world, step } = court2('solo', { levels });
  const armed = [seconds(25) - 1, 1].map((ticks) => {
    step(ticks);
    return has(world.players[0], 'laser', world.tick);
  });
  expect(armed).toEqual([false, isArmed]);
});

it('gives a lone player two balls for a capsule, one each way', () => {
  const { world, drop } = court2();
  drop('b');
  const [one, other] = world.balls.filter(inFlight);
  expect([one.lean + other.lean, one.lean === 0]).toEqual([0, false]);
});

it.each([
  [1, Outcome.won],
  [2, Outcome.lost],
])('ends rules %i with outcome %i when the last loaded wall is skipped', (rules, outcome) => {
  const levels = { count: 2, list: CLASSIC_WALLS.slice(0, 2) };
  const { world, simulation } = table(breakout, 'solo', { rules, levels });
  simulation.skip(world);
  expect(world.outcome).toBe(Outcome.open);
  simulation.skip(world);
  expect(world.outcome).toBe(outcome);
});

it('makes the boss no harder for the last of a team of four than for a lone player', () => {
  const [alone, last] = [table(breakout), table(breakout, 'coop', { seats: 4 })].map(
    ({ world, tuning, simulation }) => {
      world.stage = tuning.standardWalls - 1;
      for (const paddle of world.players.slice(1)) paddle.gone = true;
      return { speed: ballSpeed(world, simulation), halfWidth: halfWidthOf(world, world.players[0], simulation) };
    },
  );
  expect(last.speed).toBeLessThanOrEqual(alone.speed);
  expect(last.halfWidth).toBeGreaterThanOrEqual(alone.halfWidth);
});

describe('a heat', () => {
  it('scores nothing for an untouched paddle, and begins with the first move', () => {
    const { world, step } = table(breakout, 'heat');
    step(seconds(40));
    expect(world.players[0].score).toBe(0);
    step(1, { x: 1 });
    expect(world.balls.filter(inFlight).length).toBe(1);
  });

  it('takes two seconds, the chain and the powers for a miss, and nothing else', () => {
    const { world, step, grant, breakBricks, miss } = court2('heat');
    for (const _ of range(5)) {
      breakBricks(2);
      grant('wide');
      expect(miss()).toBe(false);
      expect([world.chain, has(world.players[0], 'wide', world.tick)]).toEqual([0, false]);
      step(seconds(1.9));
      expect(world.balls).toEqual([]);
      step(seconds(0.7));
      expect([world.outcome, world.balls.filter(inFlight).length]).toEqual([Outcome.open, 1]);
      world.balls = [];
    }
  });

  it('never runs out of walls', () => {
    const { world, step } = table(breakout, 'heat');
    for (const _ of range(100)) {
      world.left = world.hold = 0;
      step();
    }
    expect([world.stage, world.outcome, world.left > 0]).toEqual([100, Outcome.open, true]);
  });
});

describe('versus', () => {
  it('replaces a wall that has stood for 35 s', () => {
    const { world, step } = court2('versus');
    step(seconds(35) - 1);
    expect(world.left).toBeGreaterThan(0);
    step(1);
    expect(world.left).toBe(0);
    step(seconds(3));
    expect([world.stage, world.left > 0]).toEqual([1, true]);
  });

  it.each([0, 1])('gives player %i, with a handicap, a wider paddle, slower balls and floors', (helped) => {
    const { world, simulation, step } = court2('versus', { handicaps: [3 - 3 * helped, 3 * helped] });
    const [mine, theirs] = [helped, 1 - helped].map((player) => ({
      halfWidth: halfWidthOf(world, world.players[player], simulation),
      speed: speedOf(world, { down: player === 0, owner: player } as never, simulation),
    }));
    expect([mine, theirs]).toEqual([
      { halfWidth: 104, speed: 55 },
      { halfWidth: 56, speed: 100 },
    ]);
    const floors = [1, seconds(6), seconds(1)].map((ticks) => {
      world.floors = 0;
      step(ticks);
      return world.floors;
    });
    expect(floors).toEqual([1 << helped, 0, 1 << helped]);
  });
});

it('tells a teammate their best chain, bricks and saves', () => {
  const { world, simulation, ball, step, breakBricks } = court2('coop');
  breakBricks(2);
  ball(world.players[0].x, 400, { down: true, owner: 1 });
  step(10);
  expect(view.stats(world, 0, simulation)).toEqual([
    { label: 'Best chain', value: '2' },
    { label: 'Bricks broken', value: '2' },
    { label: 'Saves for a teammate', value: '1' },
  ]);
});

it('leaves the fields of rules 2 empty under rules 1', () => {
  const { world } = playBots(breakout, setupFor(breakout, 'coop', { rules: 1, settings: { length: 'quick' } }));
  const empty = { motions: [], netUntil: 0, bestChain: 0, boss: 0, bossHitAt: 0, sparks: [] };
  expect(world).toMatchObject({ ...empty, players: range(2).map(() => ({ broken: 0, saves: 0 })) });
});
