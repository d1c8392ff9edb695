import { describe, expect, it } from 'vitest';
import { NEUTRAL, pack } from '../../../shared/core/input.ts';
import { range } from '../../../shared/core/maths.ts';
import { minutes, seconds } from '../../../shared/core/units.ts';
import { CELLS, COLUMNS, ROWS } from '../../../shared/games/breakout/bricks.ts';
import { paddleY } from '../../../shared/games/breakout/field.ts';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { ballSpeed, halfWidthOf } from '../../../shared/games/breakout/pace.ts';
import { wallAt } from '../../../shared/games/breakout/progress.ts';
import { VERSUS_WALLS, CLASSIC_WALLS as walls } from '../../../shared/games/breakout/walls/classic.ts';
import { inPlay } from '../../../shared/games/breakout/world.ts';
import { Bots } from '../../../shared/match/bots.ts';
import { Match } from '../../../shared/match/match.ts';
import { modesOf } from '../../../shared/match/modes.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { setupFor, table } from '../../support/matches.ts';
import { cell, court } from './court.ts';
import { shorten } from './short.ts';

const levelsOf = (list) => ({ count: list.length, list });

describe('our walls', () => {
  const sizeOf = ({ grid }) => {
    const filled = range(CELLS).filter((at) => grid[at] !== '.');
    const count = (part: (at: number) => number) => new Set(filled.map(part)).size;
    return `${count((at) => at % COLUMNS)}×${count((at) => Math.floor(at / COLUMNS))}, ${filled.length}`;
  };

  it('are at least twelve, the first 6×6 and a later one 11×11', () => {
    expect(new Set(walls.map(({ grid }) => grid)).size).toBeGreaterThanOrEqual(12);
    expect(sizeOf(walls[0])).toBe('6×6, 36');
    expect(walls.map(sizeOf)).toContain('11×11, 121');
  });

  it.each(walls)('the bot can clear $name without lightning', (wall) => {
    const { world, simulation, tuning } = table(breakout, 'solo', { rules: 1, levels: levelsOf([wall]) });
    tuning.lightningAfter = Infinity;
    const bots = new Bots(simulation, 1);
    while (world.outcome === Outcome.open && world.tick < minutes(6)) {
      bots.watch(world);
      simulation.step(world, [bots.input(world, 0, 2)]);
    }
    expect(world.outcome).toBe(Outcome.won);
  });

  it('all turn up in standard matches, and never twice in one', () => {
    const matches = range(40).map((seed) => range(4).map((stage) => wallAt(stage, court('solo', { seed }).simulation)));
    expect(matches.every((drawn) => new Set(drawn).size === 4)).toBe(true);
    expect(new Set(matches.flat()).size).toBe(walls.length);
  });

  it('cannot be skipped', () => {
    const { world, simulation } = table(breakout, 'solo', { rules: 1 });
    simulation.skip(world);
    expect(world.stage).toBe(0);
  });
});

describe('solo', () => {
  it('has three lives', () => {
    const { world, ball, step } = court();
    const lives = range(3).map(() => {
      world.balls = [];
      ball(60, 480, { down: true });
      step(5);
      return [world.lives, world.outcome];
    });
    expect(lives).toEqual([
      [2, Outcome.open],
      [1, Outcome.open],
      [0, Outcome.lost],
    ]);
  });

  it('costs nothing for an extra ball, and does not replace it', () => {
    const { world, ball, step } = court();
    ball(60, 480, { down: true });
    ball(320, 400);
    step(seconds(2));
    expect([world.lives, world.balls.filter(inPlay).length]).toEqual([3, 1]);
  });

  it('goes on to the next wall once this one is clear, and pays for speed', () => {
    const bonusAfter = (ticks: number) => {
      const { world, step } = court();
      step(ticks);
      world.left = 0;
      step();
      expect(world.stage).toBe(1);
      expect(world.left).toBeGreaterThan(0);
      return world.players[0].score;
    };
    expect(bonusAfter(0) - bonusAfter(seconds(10))).toBe(500);
  });

  it.each([
    ['quick', undefined, 1],
    ['standard', undefined, 4],
    ['endless', undefined, 40],
    ['quick', 7, 1],
    ['standard', 7, 4],
    ['standard', 2, 2],
    ['endless', 7, 7],
  ] as const)('%s, with %s loaded levels, lasts %i of 40 walls', (length, loaded, expected) => {
    const levels = loaded && levelsOf(walls.slice(0, loaded));
    const { world, step } = table(breakout, 'solo', { rules: 1, settings: { length }, levels });
    let cleared = 0;
    for (; cleared < 40 && world.outcome === Outcome.open; cleared++) {
      world.left = world.hold = 0;
      step();
    }
    expect([cleared, world.outcome]).toEqual([expected, expected < 40 ? Outcome.won : Outcome.open]);
  });

  it('lets a loaded wall be skipped, for no bonus', () => {
    const { world, simulation } = table(breakout, 'solo', { rules: 1, levels: levelsOf([walls[0], walls[4]]) });
    simulation.skip(world);
    expect([world.stage, world.left, world.players[0].score]).toEqual([1, 121, 0]);
  });

  it('starts in a browser that does not know the first loaded wall', () => {
    expect(table(breakout, 'solo', { rules: 1, levels: { count: 9, list: [] } }).world.cells).toHaveLength(CELLS);
  });
});

describe('co-op', () => {
  it('gives each player a ball and a row', () => {
    const { world, simulation } = table(breakout, 'coop', { rules: 1, seats: 4 });
    expect(world.balls.map(({ owner }) => owner)).toEqual([0, 1, 2, 3]);
    expect(new Set(range(4).map((player) => paddleY(player, simulation))).size).toBe(4);
  });

  it("lets anyone save any ball, which stays its owner's", () => {
    const { world, ball, step } = court('coop');
    const saved = ball(world.players[1].x, 400, { down: true });
    step(10);
    expect(saved).toMatchObject({ down: false, owner: 0 });
  });

  it('takes a life only with the last ball, and replaces the others shortly', () => {
    const { world, ball, step, tuning } = court('coop');
    ball(60, 480, { down: true });
    ball(320, 400, { owner: 1, speed: 1 });
    step(5 + tuning.teams[1].nextBall);
    expect([world.lives, world.balls.map(({ owner }) => owner)]).toEqual([3, [0, 1]]);
    world.balls = [];
    ball(60, 480, { down: true });
    step(seconds(1));
    expect([world.lives, world.balls.filter(inPlay).length]).toEqual([2, 2]);
  });

  it('pays both players for a brick that they strike together', () => {
    const { world, brick, ball, step } = court('coop');
    brick(cell(8, 6), 'b');
    ball(298, 198);
    ball(298, 166, { owner: 1, down: true });
    step();
    expect(world.players.map(({ score }) => score)).toEqual([50, 50]);
  });

  it('eases off, and hands on the ball, when someone leaves', () => {
    const { world, step, simulation } = table(breakout, 'coop', { rules: 1 });
    const width = halfWidthOf(world, world.players[1], simulation);
    world.players[0].gone = true;
    step();
    expect(world.balls[0]).toMatchObject({ owner: 1, holder: -1 });
    expect(halfWidthOf(world, world.players[1], simulation)).toBeGreaterThan(width);
  });
});

describe('versus', () => {
  it('has walls that are the same from both ends', () => {
    for (const { grid } of VERSUS_WALLS) {
      const rows = range(2 * ROWS).map((row) => grid.slice(row * COLUMNS, (row + 1) * COLUMNS));
      expect([...rows.slice(0, ROWS).reverse(), ...rows.slice(ROWS).reverse()]).toEqual(rows);
    }
  });

  it('gives a ball, and so its bricks and capsules, to whoever touched it last', () => {
    const { world, brick, ball, step } = court('versus');
    brick(cell(3, 6), 'd', '+');
    world.players[1].x = 298;
    const returned = ball(298, 60);
    step(40);
    expect(returned.owner).toBe(1);
    expect(world.players.flatMap(({ bricks, score }) => [bricks, score])).toEqual([0, 0, 1, 0]);
    expect(world.capsules[0].down).toBe(false);
  });

  it('gives a floor for ten bricks', () => {
    const { world, brick, strike } = court('versus');
    const floors = range(10).map(() => {
      brick(cell(8, 6), 'd');
      strike(cell(8, 6), { owner: 1 });
      return world.floors;
    });
    expect(floors).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 2]);
  });

  it("counts any ball past your paddle as your rival's goal, and ends at five", () => {
    const { world, ball, step, all } = court('versus');
    for (const goals of range(5)) {
      expect([world.outcome, world.players[0].score]).toEqual([Outcome.open, goals]);
      ball(200, 0, { owner: goals % 2 });
      step(3);
    }
    expect(world).toMatchObject({ outcome: Outcome.decided, winners: 0b01 });
    expect(all('miss').map(({ player }) => player)).toEqual([1, 1, 1, 1, 1]);
    expect(world.balls.filter(inPlay).map(({ holder }) => holder)).toEqual([1, 1]);
  });

  it('quickens with time, and rebuilds a fallen wall without stopping', () => {
    const { world, step, simulation } = court('versus');
    const speed = ballSpeed(world, simulation);
    world.left = 0;
    step(seconds(6));
    expect(world).toMatchObject({ stage: 1, held: 0 });
    expect(world.left).toBeGreaterThan(0);
    expect(ballSpeed(world, simulation)).toBeGreaterThan(speed);
  });
});

const everyMode = [1, 2].flatMap((rules) => modesOf(breakout.rules[rules]).map(({ id }) => ({ id, rules })));

it.each(everyMode)('a shortened $id match of rules $rules ends soon, with points', ({ id, rules }) => {
  for (const fire of [true, false]) {
    const match = new Match(breakout, setupFor(breakout, id, { rules, settings: { length: 'quick' } }));
    for (const world of match.worlds) shorten(world as never, match.simulation as never);
    while (!match.result) match.advance(range(2).map(() => pack({ ...NEUTRAL, fire })));
    expect(match.world.tick).toBeLessThan(seconds(fire ? 10 : 20));
    expect(Math.max(...match.scores)).toBeGreaterThan(0);
  }
});
