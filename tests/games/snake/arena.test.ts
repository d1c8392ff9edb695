import { describe, expect, it } from 'vitest';
import { LATE } from '../../../shared/core/input.ts';
import { range } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { acrossOf, MIDDLE, reachAt, reachFor, stepsOutside } from '../../../shared/games/snake/arena/board.ts';
import { Food, foodAt, forEachFood, setFood } from '../../../shared/games/snake/arena/food.ts';
import { WALL } from '../../../shared/games/snake/arena/obstacles.ts';
import { entranceOf } from '../../../shared/games/snake/arena/rules.ts';
import { BOUNTY_POINTS, CUT_OFF_POINTS } from '../../../shared/games/snake/arena/tuning.ts';
import { lay } from '../../../shared/games/snake/body.ts';
import { Direction } from '../../../shared/games/snake/grid.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { Phase } from '../../../shared/games/snake/world.ts';
import { InputCollector } from '../../../shared/match/input-collector.ts';
import { Match } from '../../../shared/match/match.ts';
import { setupFor, table } from '../../support/matches.ts';

const STEP = 8;

/** Straight snakes under way, each as its head's offset from the middle, its heading and its length. No apple grows. */
function arena(snakes: [x: number, y: number, way: keyof typeof Direction, length?: number][], choices = {}) {
  const game = table(snake, 'arena', { seats: snakes.length, ...choices });
  const { world } = game;
  snakes.forEach(([x, y, way, length = 6], player) => {
    lay(world.players[player], { x: MIDDLE.x + x, y: MIDDLE.y + y }, Array(length).fill(Direction[way]));
    Object.assign(world.players[player], { phase: Phase.moving, movesAt: STEP, safeUntil: 0 });
  });
  world.food.fill(0);
  function play(ticks, logged = [], predictingFor = undefined) {
    for (const _ of range(ticks)) {
      game.simulation.step(world, logged, undefined, predictingFor);
      forEachFood(world, MIDDLE, MIDDLE, (x, y, kind) => kind !== Food.scrap && setFood(world, x, y, Food.none));
    }
  }
  return { ...game, play, players: world.players, crashed: () => world.players.map(({ crashes }) => crashes) };
}

/** The first runs into the side of the second, which is long enough to stay in its way. */
const CROSSING = [
  [-1, 0, 'right', 14],
  [0, -1, 'up', 10],
];

describe('a crash', () => {
  it('pays whoever was in the way, and more for the leader', () => {
    for (const [score, price] of [
      [0, CUT_OFF_POINTS],
      [1, BOUNTY_POINTS],
    ]) {
      const { players, play } = arena(CROSSING);
      players[0].score = score;
      play(2 * STEP);
      expect(players).toMatchObject([
        { phase: Phase.dead, struck: 1, headOn: false, score },
        { score: price, cutOffs: 1 },
      ]);
    }
  });

  it('can still be turned out of, for a moment', () => {
    const { step, play, crashed } = arena(CROSSING);
    play(STEP + 2);
    step(3 * STEP, { y: 1 });
    expect(crashed()).toEqual([0, 0]);
  });

  it('drops food, and the snake is back in two seconds where it was said to be, safe and with part of its gain', () => {
    const { world, simulation, players, play } = arena(CROSSING);
    play(2 * STEP);
    expect(range(4).map((back) => foodAt(world, MIDDLE.x - 1 - back, MIDDLE.y))).toEqual([
      0,
      Food.scrap,
      0,
      Food.scrap,
    ]);
    const entrance = entranceOf(world, simulation, 0);
    play(seconds(2) - 1);
    expect(players[0]).toMatchObject({ ...entrance, phase: Phase.waiting, length: 4, growth: 4 });
    play(1);
    expect(players[0].phase).toBe(Phase.moving);
    expect(players[0].safeUntil).toBeGreaterThan(world.tick + seconds(1));
  });

  it.each([
    ['face to face', [-1, 0, 'right'], [0, 0, 'left']],
    ['for one cell', [-1, 0, 'right'], [0, 1, 'up']],
  ])('takes the shorter of two that meet %s, or both equals, in either seat order', (_name, one, other) => {
    const outcome = (...snakes) => {
      const game = arena(snakes);
      game.play(2 * STEP);
      return game.crashed();
    };
    expect(outcome([...one, 7], other)).toEqual([0, 1]);
    expect(outcome(other, [...one, 7])).toEqual([1, 0]);
    expect(outcome(one, other)).toEqual([1, 1]);
  });

  it('pays nobody at a wall', () => {
    const { players, play } = arena([
      [acrossOf(reachFor(2)), 0, 'right'],
      [0, 0, 'left'],
    ]);
    play(4 * STEP);
    expect(players).toMatchObject([{ phase: Phase.dead, struck: WALL }, { score: 0 }]);
  });

  it('is not shown for a snake whose input is a guess', () => {
    const { play, crashed } = arena(CROSSING);
    play(3 * STEP, [], [1]);
    expect(crashed()).toEqual([0, 0]);
  });
});

it('lets teammates pass through each other, and not other teams', () => {
  const crashesWith = (teams) => {
    const game = arena(CROSSING, { teams });
    game.play(3 * STEP);
    return game.crashed();
  };
  expect([crashesWith([1, 1]), crashesWith([0, 1])]).toEqual([
    [0, 0],
    [1, 0],
  ]);
});

it('feeds both snakes that reach food together', () => {
  const { world, players, step } = arena(
    [
      [-1, 0, 'right'],
      [0, 1, 'up'],
    ],
    { teams: [0, 0] },
  );
  setFood(world, MIDDLE.x, MIDDLE.y, Food.apple);
  step(STEP);
  expect([players[0].score, players[1].score, foodAt(world, MIDDLE.x, MIDDLE.y)]).toEqual([10, 10, Food.none]);
});

it('sprints at twice the speed, for as long as there is length to spend', () => {
  const { players, play } = arena([
    [-15, 0, 'right', 6],
    [-15, 5, 'right', 6],
  ]);
  play(11 * STEP, [9, 0]);
  expect(players.map(({ x, length }) => [x - MIDDLE.x + 15, length])).toEqual([
    [16, 4],
    [11, 6],
  ]);
});

describe('a ghostly snake', () => {
  it.each([0, 1])('neither kills nor dies, as player %i of a crossing', (ghost) => {
    const { play, crashed } = arena(CROSSING);
    play(3 * STEP, [0, 0].with(ghost, LATE));
    expect(crashed()).toEqual([0, 0]);
  });

  it('eats nothing, wastes away, and keeps off the walls to the end', () => {
    const { world, simulation, players } = arena(CROSSING);
    while (!world.outcome) simulation.step(world, [LATE, LATE]);
    for (const { x, y, ...rest } of players) {
      expect(rest).toMatchObject({ score: 0, crashes: 0, length: 4 });
      expect(stepsOutside(reachAt(world, world.tick - seconds(1)), x, y)).toBe(0);
    }
  });
});

it('grows the same apples elsewhere, whatever one snake does', () => {
  const [one, other] = [{ y: 1 }, { y: -1 }].map((key) => {
    const { world, step } = table(snake, 'arena', { seats: 30 });
    step(seconds(2), key);
    return world.food;
  });
  expect(one.filter((patch, at) => patch !== other[at]).length).toBeLessThan(10);
});

it('opens to 200 who join, keeps them on the board, closes in, and ends after its minute', () => {
  const match = new Match(snake, setupFor(snake, 'arena', { seats: 2, settings: { length: 'quick' } }));
  const collector = new InputCollector(match);
  const { world } = match;
  const first = world.reach;
  while (!match.result) {
    if (world.players.length < 200 && match.tick % 5 === 0) match.apply({ kind: 'join', seat: world.players.length });
    match.advance(collector.inputs(() => 0));
  }
  expect([first, world.reach, world.tick]).toEqual([reachFor(2), reachFor(200), seconds(60)]);
  expect(reachAt(world, world.tick)).toBeLessThan((2 * world.reach) / 3);
  expect(world.players.filter(({ x, y, score }) => score === 0 || stepsOutside(world.reach, x, y) > 0)).toEqual([]);
});
